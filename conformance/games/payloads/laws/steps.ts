// What the payloads rules add to the walk of combat's tick laws. Those laws then judge a body as they do any entity.
import type { CombatCommand, CombatView, PayloadsView } from "proofhouse/game";
import type { Extension } from "../../combat/laws/steps/extension.ts";
import { findMismatch } from "../../combat/laws/steps/mismatch.ts";
import { takeCommand } from "../../combat/laws/steps/phases.ts";
import type { Turn } from "../../combat/laws/steps/turn.ts";
import { fliersOf } from "./bodies.ts";
import { CLAUSES, TOPICS } from "./clauses.ts";
import { stepContacts } from "./contacts.ts";
import { stepEndings } from "./endings.ts";
import { guide } from "./guidance.ts";
import { fitTubes, stepLaunches } from "./launches.ts";
import { stepDetonations } from "./mines.ts";

function takeAnyCommand(turn: Turn, command: CombatCommand): void {
  const { ships } = turn.ledger;
  const { kind, entity } = command;
  const other = (kind === "target" && command.target) || (kind === "stage.contact" && command.about) || entity;
  if (ships.has(entity) && ships.has(other)) return takeCommand(turn, ships.get(entity)!, command);
  if (!("actor" in command)) return;
  const sender = { command: kind, actor: command.actor, entity, weapon: "weapon" in command ? command.weapon : null };
  turn.take(CLAUSES.unlaunched, { kind: "command.refused", ...sender, reason: "not-visible" });
}

function checkState(turn: Turn, seen: CombatView, ticksRun: number): void {
  if (ticksRun === 0) fitTubes(turn);
  const { bodies } = (seen as PayloadsView).payloads;
  const fliers = fliersOf(turn);
  const mismatch = findMismatch(
    bodies.map(({ id }) => id),
    fliers.map(({ id }) => id),
  );
  if (mismatch) turn.abandon(CLAUSES.launch, `payloads.bodies${mismatch}`);
  for (const [index, flier] of fliers.entries()) {
    const view = seen.entities.find(({ id }) => id === flier.id);
    if (!view) turn.abandon(CLAUSES.launch, `the entities lack ${flier.id}`);
    guide(turn, flier, view);
    turn.expect(CLAUSES.touching, flier.id, bodies[index], { touching: flier.touching });
    turn.expect(CLAUSES.host, flier.id, bodies[index], { host: flier.host });
  }
}

export const PAYLOADS_STEPS: Extension = {
  topics: TOPICS,
  causes: {
    "payloads.launched": CLAUSES.launch,
    "payloads.contact": CLAUSES.contact,
    "payloads.triggered": CLAUSES.trigger,
    "payloads.captured": CLAUSES.capture,
    "payloads.resolved": CLAUSES.ends,
  },
  takeCommand: (turn, _ship, command) => takeAnyCommand(turn, command as CombatCommand),
  afterWeapons(turn) {
    stepContacts(turn);
    stepDetonations(turn);
  },
  afterPickups(turn) {
    stepEndings(turn);
    stepLaunches(turn);
  },
  checkState,
};
