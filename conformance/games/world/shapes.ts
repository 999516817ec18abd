import type { WorldCommand, WorldRecord, WorldScenario, WorldState } from "proofhouse/game";

declare module "proofhouse/game" {
  interface Games {
    world: { scenario: WorldScenario; command: WorldCommand; record: WorldRecord; state: WorldState };
  }
}
