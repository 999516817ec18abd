import type { DriveCommand, DriveRecord, DriveScenario, DriveState } from "proofhouse/game";

declare module "proofhouse/game" {
  interface Games {
    drive: { scenario: DriveScenario; command: DriveCommand; record: DriveRecord; state: DriveState };
  }
}
