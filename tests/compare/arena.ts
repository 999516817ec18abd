import { fileURLToPath } from "node:url";

const SERVER = fileURLToPath(new URL("fixtures/arena.mjs", import.meta.url));

export const arena = (...words) => ({ command: [process.execPath, SERVER, ...words] });

/** A script with one command a tick, each such as `ann jab`, or `wait`. */
export function fight(...turns) {
  const commands = turns.map((turn, tick) => {
    const [who, move] = turn.split(" ");
    return move ? { tick, kind: "attack", who, move } : { tick, kind: "wait" };
  });
  return { scenario: { rules: "arena" }, commands, ticks: turns.length };
}

export const verdicts = (report) => report.results.map(({ group, verdict }) => `${group} ${verdict}`);
