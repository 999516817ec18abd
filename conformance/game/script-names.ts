// Names each script of a list by what sets it apart from the others, since its place in the list tells a reader nothing.
import { clip } from "../../schemas/clip.ts";
import { counted } from "../messages/counted.ts";
import type { Play } from "../scripts/play.ts";
import { isObject } from "../wire/canonical.ts";
import { playsOf, type Proof } from "./proof.ts";

const MAX_TRAITS = 3;
/** Scripts that differ in more values than this are no variations of one. */
const MAX_VARIED_VALUES = 12;
const MAX_VALUE_CHARACTERS = 24;
const SHOWN_STEPS = 3;

/** Each plain value of a play, by its path. */
type Values = Map<string, unknown>;

const SEPARATOR = "\0";

/** An element goes by its id or its kind, where that tells it from the rest. */
function nameElements(list: unknown[]): [string, unknown][] {
  const names = list.map((each) => (isObject(each) ? (each.id ?? each.kind) : undefined));
  return list.map((each, index) => {
    const name = names[index];
    if (typeof name !== "string") return [String(index), each];
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return [earlier > 0 ? `${name}#${earlier + 1}` : name, each];
  });
}

function collect(value: unknown, path: string[], values: Values): Values {
  const isPlainList = Array.isArray(value) && value.every((each) => typeof each !== "object");
  if (typeof value !== "object" || value === null || isPlainList) {
    if (value !== undefined) values.set(path.join(SEPARATOR), isPlainList ? JSON.stringify(value) : value);
    return values;
  }
  for (const [key, child] of Array.isArray(value) ? nameElements(value) : Object.entries(value))
    collect(child, [...path, key], values);
  return values;
}

function valuesOf({ script: { scenario, ...rest }, needs: _needs, ...how }: Play): Values {
  return collect({ ...scenario, ...rest, ...how }, [], new Map());
}

function pathsThatDiffer(own: Values, other: Values): string[] {
  return [...new Set([...own.keys(), ...other.keys()])].filter((path) => own.get(path) !== other.get(path));
}

function describeTrait(path: string, own: Values): string {
  const steps = path.split(SEPARATOR);
  const value = own.get(path);
  if (value === undefined) {
    // What is missing is named as a whole, and not by one of its fields.
    const has = (count: number): boolean =>
      [...own.keys()].some((each) => each.startsWith(steps.slice(0, count).join(SEPARATOR) + SEPARATOR));
    const missing = steps.slice(0, steps.findIndex((_, index) => !has(index + 1)) + 1 || steps.length);
    return `no ${missing.slice(-SHOWN_STEPS).join(".")}`;
  }
  const shown = typeof value === "number" ? String(Number(value.toPrecision(7))) : String(value);
  return `${steps.slice(-SHOWN_STEPS).join(".")} = ${clip(shown, MAX_VALUE_CHARACTERS)}`;
}

/** The fewest values that no other script shares, found greedily. Those that it has come before those that it lacks. */
function findTraits(own: Values, others: Values[]): string[] {
  const traits: string[] = [];
  for (let alike = others; alike.length > 0 && traits.length < MAX_TRAITS;) {
    const scoreOf = (path: string): number =>
      2 * alike.filter((other) => other.get(path) !== own.get(path)).length + Number(own.has(path));
    const paths = [...new Set(alike.flatMap((other) => pathsThatDiffer(own, other)))];
    const [best] = paths.map((path) => [path, scoreOf(path)] as const).sort((a, b) => b[1] - a[1]);
    if (!best) break;
    traits.push(describeTrait(best[0], own));
    alike = alike.filter((other) => other.get(best[0]) === own.get(best[0]));
  }
  return [...new Set(traits)];
}

function summarise({ script: { scenario, commands = [], ticks } }: Play): string {
  const kinds = [...new Set(commands.map(({ kind }) => kind))];
  const sent = kinds.length > 0 ? ` with ${kinds.slice(-MAX_TRAITS).join(", ")}` : "";
  return `${counted(ticks, "tick")} of ${scenario.rules}${sent}`;
}

/** Such as `outside (quarry.position.x = -87.5)` for the label `outside[1]`. Any other label is its own name. */
export function nameScript(proof: Proof, label: string): string {
  const plays = playsOf(proof);
  const found = plays.find((each) => each.label === label);
  if (!found || found.name === label) return label;
  const others = plays.filter((each) => each.name === found.name && each !== found).map(({ play }) => valuesOf(play));
  if (others.length === 0) return found.name;
  const own = valuesOf(found.play);
  const isVariation = others.some((other) => pathsThatDiffer(own, other).length <= MAX_VARIED_VALUES);
  const traits = isVariation ? findTraits(own, others) : [summarise(found.play)];
  return traits.length > 0 ? `${found.name} (${traits.join(", ")})` : label;
}

/** The text around each mention of a label. A longer word, or a field of that name, is no mention. */
function splitAtLabel(text: string, label: string): string[] {
  const parts: string[] = [];
  let start = 0;
  // A label may be too long for a regular expression.
  for (let at = text.indexOf(label); at >= 0 && at < text.length; at = text.indexOf(label, Math.max(at + 1, start))) {
    if (/[\w.-]/.test(text.charAt(at - 1)) || /[\w[-]/.test(text.charAt(at + label.length))) continue;
    parts.push(text.slice(start, at));
    start = at + label.length;
  }
  return [...parts, text.slice(start)];
}

export function mentionsLabel(text: string, label: string): boolean {
  return splitAtLabel(text, label).length > 1;
}

/** A text with the name of each script in the place of its label. */
export function withScriptNames(proof: Proof, text: string): string {
  return playsOf(proof)
    .filter(({ name, label }) => name !== label)
    .reduce((named, { label }) => {
      const parts = splitAtLabel(named, label);
      return parts.length > 1 ? parts.join(nameScript(proof, label)) : named;
    }, text);
}
