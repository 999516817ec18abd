import type { CombatCommand, CombatRecord, CombatScenario, CombatView } from "proofhouse/game";

declare module "proofhouse/game" {
  interface Games {
    combat: { scenario: CombatScenario; command: CombatCommand; record: CombatRecord; state: CombatView };
  }
}
