import { defineGame, defineLaw, fc, type Turn } from "proofhouse";
import { Dex } from "sim-old";

/** Whatever the old release has in its newest generation. */
function anyOf(table: { all(): readonly { id: string; isNonstandard: string | null }[] }) {
  return fc.constantFrom(...table.all().flatMap(({ id, isNonstandard }) => (isNonstandard ? [] : [id])));
}

const member = fc.record({
  species: anyOf(Dex.species),
  ability: anyOf(Dex.abilities),
  item: anyOf(Dex.items),
  moves: fc.uniqueArray(anyOf(Dex.moves), { minLength: 4, maxLength: 4 }),
});
const team = fc.array(member, { minLength: 3, maxLength: 3 });

/** Answers each request of the last tick: mostly with a move, and otherwise with a switch. */
function commands({ latest, pick }: Turn) {
  return latest
    .filter(({ kind, moves, slots }) => kind === "request" && moves.length + slots.length > 0)
    .map(({ side, moves, slots }) => {
      const attacks = moves.map((move: string) => ({ kind: "move", side, move }));
      const switches = slots.map((slot: number) => ({ kind: "switch", side, slot }));
      return pick([...attacks, ...attacks, ...switches]);
    });
}

const healthStaysInBounds = defineLaw({
  name: "health-stays-in-bounds",
  claim: "Health is never above its maximum.",
  watch: () => ({
    see({ kind, args }) {
      const [health, most] = kind === "-heal" ? args[1].split(/[/ ]/).map(Number) : [];
      return health > most && `${args[0]} has ${args[1]}`;
    },
  }),
});

export default defineGame({
  rules: "showdown",
  laws: [healthStaysInBounds],
  goldens: "tapes",
  reference: { command: ["node", "old.mjs"] },
  fights: {
    scenario: fc.record({ rules: fc.constant("showdown"), seed: fc.nat().map(String), p1: team, p2: team }),
    ticks: 40,
    commands,
    isOver: ({ latest }) => latest.some(({ kind }) => kind === "win" || kind === "tie"),
  },
});
