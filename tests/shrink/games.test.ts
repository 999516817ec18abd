// Games that the shrinker knows nothing of. Each says `internal` to a script that it cannot play.
import { expect, test } from "vitest";
import { Build } from "../../conformance/builds/build.ts";
import { inProcess } from "../../conformance/builds/in-process.ts";
import { playInLockstep } from "../../conformance/fuzz/lockstep.ts";
import { reduce } from "../../conformance/fuzz/reduce.ts";
import { bareGame } from "../../conformance/game/game.ts";

const range = (count) => Array.from({ length: count }, (_, index) => index);

function demand(holds) {
  if (!holds) throw new Error("nonsense");
}

/** `start(scenario, isNew)` returns the function from a command to the fields of its record. */
async function shrunk(scenario, commands, start) {
  let plays = 0;
  const buildOf = (isNew) =>
    new Build(
      inProcess(() => {
        let obey;
        return ({ seq, op, ...request }) => {
          if (op === "hello") return { seq, ok: { protocol: 1, name: "toy", version: "1", profiles: [] } };
          try {
            if (op === "load") [plays, obey] = [plays + (isNew ? 0 : 1), start(request.scenario, isNew)];
            const records = request.commands?.map((command) => ({
              kind: "done",
              tick: command.tick,
              ...obey(command),
            }));
            return { seq, ok: { records } };
          } catch ({ message }) {
            return { seq, error: { code: "internal", message } };
          }
        };
      }),
    );
  const builds = { game: bareGame("toy"), build: buildOf(true), expected: { build: buildOf(false), name: "old" } };
  const fight = { scenario: { rules: "toy", ...scenario }, commands, ticks: commands.at(-1).tick + 20 };
  const { script } = await reduce(builds, fight, await playInLockstep(builds, fight));
  const { rules: _rules, ...left } = script.scenario;
  return { ...script, scenario: left, plays };
}

const NAMES = ["ash", "birch", "cedar", "elm", "fir", "oak"];
const steps = (field, names) => range(30).map((tick) => ({ tick, kind: "step", [field]: names[tick % names.length] }));

test.each([
  ["a text", NAMES],
  ["a number", [101, 102, 103, 104, 105, 106]],
])("A unit goes with all that names it, where its id is %s under a field of the game's own", async (_what, ids) => {
  const units = ids.map((callsign, index) => ({ callsign, foe: ids[(index + 1) % 6], speed: index + 2.5 }));
  const { scenario, commands, ticks } = await shrunk({ units }, steps("actor", ids), ({ units: all }, isNew) => {
    const find = (id) => all.find(({ callsign }) => callsign === id);
    demand(all.every(({ callsign, foe }) => callsign && (foe === undefined || find(foe))));
    return ({ actor }) => ({ far: isNew && find(actor).speed > 6 });
  });
  expect({ scenario, commands, ticks }).toEqual({
    scenario: { units: [{ callsign: expect.anything(), speed: 7 }] },
    commands: [{ tick: 0, kind: "step", actor: scenario.units[0].callsign }],
    ticks: 1,
  });
});

test("Ids that are keys go from every dictionary and list at once", async () => {
  const byName = (valueOf) => Object.fromEntries(NAMES.map((name) => [name, valueOf(name)]));
  const given = { units: byName(() => ({ hp: 9 })), gold: byName(() => 3), order: NAMES };
  const { scenario } = await shrunk(given, steps("who", NAMES), ({ units, gold, order }, isNew) => {
    demand([units, gold].every((each) => Object.keys(each).join() === order.join()));
    return ({ who }) => ({ hp: units[who].hp + (isNew && who === "elm" ? 1 : 0) });
  });
  expect(scenario).toEqual({ units: { elm: { hp: 1 } }, gold: { elm: 1 }, order: ["elm"] });
});

test("Parallel lists and their count shrink together, and commands that hold an index follow", async () => {
  const given = { count: 6, hp: [5, 6, 7, 8, 9, 4], jobs: ["a", "a", "b", "b", "mage", "a"] };
  const { scenario, commands } = await shrunk(given, steps("unit", range(6)), ({ count, hp, jobs }, isNew) => {
    demand(hp.length === count && jobs.length === count);
    return ({ unit }) => (demand(unit < count), { casts: isNew && jobs[unit] === "mage" });
  });
  expect([scenario, commands]).toEqual([{ count: 1, hp: [1], jobs: ["mage"] }, [{ tick: 0, kind: "step", unit: 0 }]]);
});

test("A list inside a command is cut, and so is a long text", async () => {
  const orders = NAMES.map((unit, index) => ({ unit, path: range(8).map((x) => ({ x, y: index })) }));
  const given = [{ tick: 3, kind: "plan", orders, say: `${"la ".repeat(400)}!${" la".repeat(70)}` }];
  const { commands } = await shrunk({}, given, (_scenario, isNew) => ({ orders: all, say }) => ({
    trips: isNew && say.includes("!") && all.some(({ path }) => path.some(({ x, y }) => x === 5 && y === 4)),
  }));
  expect(commands).toEqual([{ tick: 0, kind: "plan", orders: [{ path: [{ x: 5, y: 4 }] }], say: expect.any(String) }]);
  expect(commands[0].say.length).toBeLessThan(48);
});

test.each([
  ["one a tick, refused with an error", 2, (turn) => turn, true],
  ["all in one tick, refused with an error", 3, () => 0, true],
  ["far apart, refused with a record", 3, (turn) => 5 * turn, false],
])("Turns go in whole rounds: %s", async (_how, players, tickOf, isStrict) => {
  const bomb = 30 * players + 1;
  const given = range(100).map((turn) => {
    return {
      tick: tickOf(turn),
      kind: "play",
      turn,
      player: NAMES[turn % players],
      card: turn === bomb ? "bomb" : "pass",
    };
  });
  const { commands, plays } = await shrunk({}, given, (_scenario, isNew) => {
    let next = 0;
    return ({ tick, turn, player, card }) => {
      const isInTurn = turn === next && player === NAMES[next % players];
      if (isStrict) demand(isInTurn && tick === tickOf(next));
      if (isInTurn) next += 1;
      return { blast: isInTurn && isNew && card === "bomb" };
    };
  });
  expect(commands.map(({ turn, card }) => [turn, card])).toEqual([
    [0, undefined],
    [1, "bomb"],
  ]);
  expect(plays).toBeLessThan(150);
});

test("Commands that must come in pairs go in pairs", async () => {
  const kinds = ["open", "open", "wait", "close", "open", "wait", "close", "close", "end"];
  const given = kinds.map((kind, tick) => ({ tick, kind }));
  const { commands } = await shrunk({}, given, (_scenario, isNew) => {
    let [depth, waits] = [0, 0];
    return ({ kind }) => {
      depth += { open: 1, close: -1 }[kind] ?? 0;
      waits += kind === "wait" ? 1 : 0;
      demand(depth >= 0 && (kind !== "end" || depth === 0));
      return { late: isNew && kind === "end" && waits === 2 };
    };
  });
  expect(commands.map(({ kind }) => kind)).toEqual(["wait", "wait", "end"]);
});

test("A threshold becomes a round number, and a wait as short as it can be", async () => {
  const given = [
    { tick: 7, kind: "load", amount: 87_654.321, tilt: -0.3712 },
    { tick: 300, kind: "fire" },
  ];
  const { commands } = await shrunk({}, given, (_scenario, isNew) => {
    let readyTick = Infinity;
    return ({ kind, tick, amount, tilt }) => {
      if (amount > 1234 && tilt < -0.35 && tilt > -0.5) readyTick = tick + 13;
      return { jams: isNew && kind === "fire" && tick >= readyTick };
    };
  });
  expect(commands).toEqual([
    { tick: 0, kind: "load", amount: 2000, tilt: -0.4 },
    { tick: 13, kind: "fire" },
  ]);
});

test("Shrinking keeps to the first cause, though a smaller script shows another", async () => {
  const given = ["arm", "arm", "fire"].map((kind, tick) => ({ tick, kind }));
  const { commands } = await shrunk({}, given, (_scenario, isNew) => {
    let arms = 0;
    return ({ kind }) => (kind === "arm" ? { arms: ++arms } : { [arms === 2 ? "heat" : "noise"]: isNew });
  });
  expect(commands.map(({ kind }) => kind)).toEqual(["arm", "arm", "fire"]);
});

test("Two commands among two thousand are found in few plays", async () => {
  const given = range(2000).map((index) => ({ tick: index >> 4, kind: "say", word: `w${index}` }));
  const { commands, plays } = await shrunk({}, given, (_scenario, isNew) => {
    let isPrimed = false;
    return ({ word }) => ({ echo: isNew && (isPrimed ||= word === "w321") && word === "w1900" });
  });
  expect(commands.map(({ word }) => word)).toEqual(["w321", "w1900"]);
  expect(plays).toBeLessThan(50);
});

test("blows that only wear health down become one, though its default would do as well", async () => {
  const { scenario, commands } = await shrunk({ hp: 95 }, steps("by", ["ash"]), ({ hp = 100 }, isNew) => () => {
    hp -= 10;
    return { isDead: hp <= 0 && !isNew };
  });
  expect([scenario, commands.length]).toEqual([{ hp: 1 }, 1]);
});
