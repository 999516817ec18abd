import type { Law, WorldRecord } from "proofhouse/game";
import { oneHistory, seatsAreLimited } from "./bridge.ts";
import { CARRIED_LAWS } from "./carried.ts";
import { creditsAndItemsAreConserved, pickupsAreStoredOnce } from "./conservation.ts";
import { viewsKeepToTheirChannels, viewsShowOnlyContacts } from "./views.ts";

export const WORLD_LAWS: Law<WorldRecord>[] = [
  creditsAndItemsAreConserved,
  pickupsAreStoredOnce,
  viewsKeepToTheirChannels,
  viewsShowOnlyContacts,
  seatsAreLimited,
  oneHistory,
  ...CARRIED_LAWS,
];
