// Guesses what the things of a scenario are called, and where else a script names them. A wrong guess costs a play.
import { isObject } from "../wire/canonical.ts";
import { type Change, descendants, groupBy, isContainer, isElement, lineage, type Place, type Tree } from "./places.ts";

/** A text or a number that may be what a thing is called. */
interface Claim {
  name: string;
  /** An element of a list, or an entry of a dictionary. */
  thing: Place;
  /** Where the name is written. */
  at: Place;
  /** The lowest claim to a name is the thing's own, and the others refer to it. */
  rank: number;
}

const RANKS = { id: 0, firstField: 1, key: 1, bare: 2, otherField: 3 };

const isName = ({ value }: Place): boolean => (typeof value === "string" && value !== "") || Number.isInteger(value);

/** The fields that each element of a list has, and no two alike. */
function claimsOfList({ children: things }: Place): Claim[] {
  if (things.every(({ value }) => typeof value === "string"))
    return things.map((thing) => ({ name: thing.value as string, thing, at: thing, rank: RANKS.bare }));
  const fields = things.flatMap(({ value, children }) => (isObject(value) ? children.filter(isName) : []));
  const columns = [...groupBy(fields, ({ key }) => String(key))].filter(
    ([key, column], index) =>
      key !== "kind" &&
      new Set(column.map(({ value }) => value)).size === things.length &&
      (typeof column[0]!.value === "string" || index === 0 || /id$/i.test(key)),
  );
  return columns.flatMap(([key, column], index) => {
    const rank = key.toLowerCase() === "id" ? RANKS.id : index === 0 ? RANKS.firstField : RANKS.otherField;
    return column.map((at) => ({ name: String(at.value), thing: at.parent!, at, rank }));
  });
}

export class Names {
  readonly #claimsByThing: Map<Place, Claim[]>;
  /** By name, the things of one shape that have the best claim to it. */
  readonly #owners = new Map<string, Claim[]>();
  readonly #values: Map<string, Place[]>;
  readonly #referringShapes = new Set<string>();
  readonly #keys: Map<string, Place[]>;

  constructor({ places }: Tree) {
    this.#values = groupBy(places.filter(isName), ({ value }) => String(value));
    const entries = places.filter((place) => this.#isDictionary(place)).flatMap(({ children }) => children);
    this.#keys = groupBy(entries, ({ key }) => String(key));
    const claims = [
      ...places.filter(({ value }) => Array.isArray(value)).flatMap(claimsOfList),
      ...entries.map((thing) => ({ name: String(thing.key), thing, at: thing, rank: RANKS.key })),
    ].filter(({ thing }) => !thing.command);
    this.#claimsByThing = groupBy(claims, ({ thing }) => thing);
    const partOf = ({ at, rank }: Claim): string => `${rank} ${at.shape.replaceAll(/\*:[^/]*/g, "*")}`;
    for (const [name, rivals] of groupBy(claims, (claim) => claim.name)) {
      const [best] = rivals.toSorted((a, b) => a.rank - b.rank || a.thing.depth - b.thing.depth);
      this.#owners.set(
        name,
        rivals.filter((claim) => partOf(claim) === partOf(best!)),
      );
    }
    for (const [shape, column] of groupBy(places, (place) => place.shape)) {
      if (column.every(({ value }) => value === null || this.#owners.has(String(value))))
        this.#referringShapes.add(shape);
    }
  }

  #isDictionary(place: Place): boolean {
    const { value, children } = place;
    if (!isObject(value) || isElement(place)) return false;
    if (new Set(children.map((child) => typeof child.value)).size !== 1) return false;
    return children.some(({ key }) => this.#values.has(String(key)));
  }

  #ownClaims(thing: Place): Claim[] {
    return (this.#claimsByThing.get(thing) ?? []).filter((claim) => this.#owners.get(claim.name)!.includes(claim));
  }

  /** A number names a thing only in a field all of whose values do. */
  #isReference({ value, shape }: Place, { at }: Claim): boolean {
    if (typeof value === "string") return true;
    if (typeof at.value === "string" && !/^\d+$/.test(at.value)) return false;
    return this.#referringShapes.has(shape);
  }

  #mentionsOf(claim: Claim): Place[] {
    const values = (this.#values.get(claim.name) ?? []).filter((place) => this.#isReference(place, claim));
    return [...values, ...(this.#keys.get(claim.name) ?? [])].filter((place) => !lineage(place).includes(claim.thing));
  }

  isThing(place: Place): boolean {
    return isElement(place) || this.#claimsByThing.has(place);
  }

  namesOf(thing: Place): string[] {
    return (this.#claimsByThing.get(thing) ?? []).map(({ name }) => name);
  }

  /** The places outside a thing that name it, or something in it that no other thing is called. */
  mentionsOf(thing: Place): Place[] {
    const inside = new Set(descendants(thing));
    return [...inside]
      .flatMap((each) => this.#ownClaims(each))
      .filter(({ name }) => this.#owners.get(name)!.every((owner) => inside.has(owner.thing)))
      .flatMap((claim) => this.#mentionsOf(claim))
      .filter((place) => !inside.has(place));
  }

  /** What must go when a mention does: the field alone, where that leaves something with a name of its own. */
  #bearerOf(mention: Place, isGentle: boolean): Place {
    if (!isGentle && mention.command) return mention.command;
    const holder = lineage(mention).find((place) => this.isThing(place));
    if (!holder || this.#keys.get(String(mention.key))?.includes(mention)) return mention;
    const isNamedByIt = this.#claimsByThing.get(holder)?.some(({ at, rank }) => at === mention && rank < RANKS.bare);
    return isGentle && !isNamedByIt && this.#ownClaims(holder).length > 0 ? mention : holder;
  }

  /** Takes out things, whatever names them, and in turn whatever names that. */
  removeWithMentions(things: Place[], isGentle: boolean): Change[] {
    const gone = new Set(things);
    for (const each of gone) for (const mention of this.mentionsOf(each)) gone.add(this.#bearerOf(mention, isGentle));
    return [...gone].map((place) => ({ place }));
  }

  /** Takes out a thing, and names another of its list wherever it was named. */
  replaceBy(thing: Place, heir: Place): Change[] {
    const renamings = this.#ownClaims(thing).flatMap((claim) => {
      const isAlike = ({ at }: Claim): boolean => at === heir || at.key === claim.at.key;
      const name = this.#claimsByThing.get(heir)?.find(isAlike)?.name;
      return this.#mentionsOf(claim).map((place): Change => {
        if (name === undefined || isContainer(place) || String(place.value) !== claim.name) return { place };
        return { place, to: typeof place.value === "number" ? Number(name) : name };
      });
    });
    return [{ place: thing }, ...renamings];
  }
}
