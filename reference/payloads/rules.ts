import { validateCombatCommand, validatePayloadsScenario } from "#validators/combat";
import type { CombatCommand, PayloadsRecord, PayloadsScenario, PayloadsView } from "../../schemas/generated/types.ts";
import { stepAgents } from "../combat/agents.ts";
import { applyCommand } from "../combat/commands.ts";
import { stepWeapons } from "../combat/firing.ts";
import { inspectCombat } from "../combat/inspect.ts";
import { stepLocks } from "../combat/locks.ts";
import { stepMines } from "../combat/mines.ts";
import { stepMovement } from "../combat/movement.ts";
import { stepPickups } from "../combat/pickups.ts";
import { refuse } from "../combat/refusal.ts";
import { stepShots } from "../combat/shots.ts";
import type { RuleSet } from "../rule-set.ts";
import { MARK } from "./bodies.ts";
import { stepContacts } from "./contacts.ts";
import { stepEndings } from "./endings.ts";
import { stepGuidance } from "./guidance.ts";
import { stepLaunches } from "./launches.ts";
import { loadPayloads } from "./load.ts";
import { stepDetonations } from "./mines.ts";
import type { Fight } from "./state.ts";

/** A sender cannot know that a launch has happened, so to name a body that is not there is no error. */
function applyPayloadsCommand(fight: Fight, command: CombatCommand): void {
  const other = command.kind === "target" ? command.target : "about" in command ? command.about : null;
  const isUnlaunched = (id: string | null): boolean =>
    id !== null && id.includes(MARK) && !fight.entities.some((entity) => entity.id === id);
  if (![command.entity, other].some(isUnlaunched)) applyCommand(fight, command);
  else if ("actor" in command) refuse(fight, command, "not-visible");
}

function stepPayloads(fight: Fight, _tick: number, commands: CombatCommand[]): PayloadsRecord[] {
  for (const command of commands) applyPayloadsCommand(fight, command);
  stepAgents(fight);
  stepMovement(fight);
  stepLocks(fight);
  stepWeapons(fight);
  stepContacts(fight);
  stepDetonations(fight);
  stepShots(fight);
  stepMines(fight);
  stepPickups(fight);
  stepEndings(fight);
  stepLaunches(fight);
  stepGuidance(fight);
  fight.tick++;
  return fight.records.splice(0);
}

function inspectPayloads(fight: Fight): PayloadsView {
  const bodies = fight.payloads.map(({ origin, touching, host }) => ({ id: origin.payload, touching, host }));
  return { ...inspectCombat(fight), payloads: { bodies } };
}

export const PAYLOADS: RuleSet<PayloadsScenario, CombatCommand, Fight> = {
  profiles: ["payloads"],
  validateScenario: validatePayloadsScenario,
  validateCommand: validateCombatCommand,
  load: loadPayloads,
  step: stepPayloads,
  inspect: inspectPayloads,
};
