// Puts one release of the Pokémon Showdown simulator behind the wire protocol. One tick is one decision of both
// players, and tick 0 is the team preview. Each line of the battle's log is one record.
import { createHash } from "node:crypto";
import { createInterface } from "node:readline";

/** Spacers, the wall clock, notes for the simulator's developers, and the heading, which repeats the scenario. */
const NOT_RECORDS = new Set([
  "",
  ..."t: debug gametype player teamsize gen tier clearpoke poke teampreview".split(" "),
]);
const SIDES = ["p1", "p2"];

class Invalid extends Error {}

function demandTeam(Dex, team) {
  if (!(team?.length >= 1 && team.length <= 6)) throw new Invalid("a team has one to six members");
  for (const { species, ability, item, moves, level = 100 } of team) {
    if (!(moves?.length >= 1 && moves.length <= 4)) throw new Invalid(`${species} must have one to four moves`);
    if (!Number.isInteger(level) || level < 1 || level > 100) throw new Invalid(`there is no level ${level}`);
    const named = [Dex.species.get(species), ...moves.map((move) => Dex.moves.get(move))];
    if (ability !== undefined) named.push(Dex.abilities.get(ability));
    if (item !== undefined) named.push(Dex.items.get(item));
    const unknown = named.find(({ exists }) => !exists);
    if (unknown) throw new Invalid(`there is no ${unknown.effectType.toLowerCase()} "${unknown.name}"`);
  }
}

function startBattle({ Battle, Dex }, scenario) {
  const digest = createHash("sha256")
    .update(scenario.seed ?? "")
    .digest();
  const battle = new Battle({ formatid: "gen9customgame", seed: [0, 2, 4, 6].map((at) => digest.readUInt16BE(at)) });
  for (const side of SIDES) {
    demandTeam(Dex, scenario[side]);
    // Left without a gender, the simulator would draw one, and so move the dice.
    const team = scenario[side].map((member) => ({ ability: "noability", gender: "N", ...member }));
    battle.setPlayer(side, { name: side, team });
  }
  return battle;
}

/** `|-damage|p1a: Mew|10/100|[from] psn` gives the kind `-damage`, two `args`, and the field `from`. */
function toRecord(line) {
  const [, kind, ...words] = line.split("|");
  const record = { kind, args: [] };
  for (const word of words) {
    const [, tag, value] = /^\[(\w+)\] ?(.*)$/.exec(word) ?? [];
    if (tag) record[tag] = value;
    else record.args.push(word);
  }
  return record;
}

/** What a side may choose next. */
function toRequest({ id: side, activeRequest: request }) {
  if (!request || request.wait) return [];
  const moves = (request.active?.[0].moves ?? []).filter((move) => !move.disabled).map((move) => move.id);
  const isReady = ({ active, condition }) => !active && !condition.endsWith("fnt");
  const slots = request.side.pokemon.flatMap((member, index) => (isReady(member) ? [index + 1] : []));
  return [{ kind: "request", side, moves, slots: request.active?.[0].trapped ? [] : slots }];
}

function toChoice({ kind, side, move, slot }) {
  if (SIDES.includes(side) && kind === "move" && typeof move === "string") return `move ${move}`;
  if (SIDES.includes(side) && kind === "switch" && Number.isInteger(slot)) return `switch ${slot}`;
  throw new Invalid("a command is a move or a switch of p1 or p2");
}

/** Plays one decision. A side that gives no choice, or one that is refused, takes the simulator's default. */
function decide(battle, commands) {
  const choices = new Map(commands.map((command) => [command.side, toChoice(command)]));
  if (battle.ended) return [];
  const refusals = [];
  for (const side of battle.sides.filter(({ activeRequest }) => activeRequest && !activeRequest.wait)) {
    const choice = choices.get(side.id);
    if (choice && battle.choose(side.id, choice)) continue;
    if (choice) refusals.push({ kind: "refused", side: side.id, choice });
    battle.choose(side.id, "default");
  }
  return refusals;
}

function showState({ turn, sides, field }) {
  const showMember = ({ name, hp, status, item, ability, boosts, volatiles, moveSlots }) => {
    const pp = moveSlots.map((move) => move.pp);
    // The releases clear the status of one who has fainted at different times, to no effect.
    return {
      name,
      hp,
      status: hp > 0 ? status : "fnt",
      item,
      ability,
      boosts,
      volatiles: Object.keys(volatiles).sort(),
      pp,
    };
  };
  const teams = sides.map(({ id, pokemon }) => [id, pokemon.map(showMember)]);
  return { turn, weather: field.weather, terrain: field.terrain, ...Object.fromEntries(teams) };
}

/** Returns the function that answers each request. `sim` is the module of one release. */
export function createResponder(sim, version) {
  let battle, tick, linesRead;

  function playTick(commands) {
    const refusals = decide(battle, commands);
    const log = battle.log.slice(linesRead);
    if (log.length === 0 && battle.ended) return [];
    linesRead = battle.log.length;
    // Without this, the simulator takes a long log for an endless loop.
    battle.sentLogPos = linesRead;
    // After `|split|` comes a line for its owner, and then the same with less detail for everyone else.
    const lines = log.filter((line, at) => !line.startsWith("|split|") && !log[at - 2]?.startsWith("|split|"));
    const published = lines.map(toRecord).filter(({ kind }) => !NOT_RECORDS.has(kind));
    return [...refusals, ...published, ...(battle.ended ? [] : battle.sides.flatMap(toRequest))];
  }

  const operations = {
    hello: () => ({ protocol: 1, name: "showdown", version, profiles: ["snapshots"] }),
    load({ scenario }) {
      [battle, tick, linesRead] = [undefined, 0, 0];
      battle = startBattle(sim, scenario);
      return {};
    },
    advance({ ticks, commands }) {
      const records = [];
      for (const end = tick + ticks; tick < end; tick++) {
        const due = commands.filter((command) => command.tick === tick);
        records.push(...playTick(due).map((record) => ({ ...record, tick })));
      }
      return { records };
    },
    inspect: () => ({ state: showState(battle) }),
    save: () => ({ snapshot: JSON.stringify({ battle, tick, linesRead }) }),
    restore({ snapshot }) {
      ({ battle, tick, linesRead } = JSON.parse(snapshot));
      battle = sim.Battle.fromJSON(battle);
      return {};
    },
  };

  return (request) => {
    if (!Object.hasOwn(operations, request.op)) return { error: { code: "unsupported", message: request.op } };
    try {
      if (!battle && ["advance", "inspect", "save"].includes(request.op)) throw new Invalid("no battle is loaded");
      return { ok: operations[request.op](request) };
    } catch (error) {
      return { error: { code: error instanceof Invalid ? "invalid" : "internal", message: error.message } };
    }
  };
}

export async function serve(sim, version) {
  const respond = createResponder(sim, version);
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    console.log(JSON.stringify({ seq: request.seq, ...respond(request) }));
  }
}
