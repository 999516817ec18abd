import type { HostCommand, HostRecord } from "proofhouse/game";

/** A shoot input is accepted or rejected in its own tick. */
export function answerToHost(command: HostCommand): (record: HostRecord) => boolean {
  return (record) =>
    (record.kind === "host.hit" || record.kind === "host.shoot-rejected") && record.inputTick === command.inputTick;
}
