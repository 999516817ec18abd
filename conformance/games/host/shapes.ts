import type { HostCommand, HostRecord, HostScenario, HostState } from "proofhouse/game";

declare module "proofhouse/game" {
  interface Games {
    host: { scenario: HostScenario; command: HostCommand; record: HostRecord; state: HostState };
  }
}
