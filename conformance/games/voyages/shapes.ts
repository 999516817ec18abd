import type { VoyagesCommand, VoyagesRecord, VoyagesScenario, VoyagesState } from "proofhouse/game";

declare module "proofhouse/game" {
  interface Games {
    voyages: { scenario: VoyagesScenario; command: VoyagesCommand; record: VoyagesRecord; state: VoyagesState };
  }
}
