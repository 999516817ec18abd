// Compiles all of a file's mutants into one text, each behind a switch, so that nothing is compiled again between them.
import { ts } from "../../sources/ts-morph.ts";
import { LAP, STEP, SWITCH, WITHIN } from "../../switches/switchboard.ts";
import type { Spliced } from "../language.ts";
import { type Change, type Mutant, patchedText, type SourceFile } from "../mutant.ts";
import { findChanges, isLeftAlone, isTransparent, startsStatement } from "./generate.ts";
import { findWatched, type Watched } from "./loops.ts";
import { findProbed, probeOf } from "./probes.ts";

const LAST_LAP = "__proofhouse_last_lap__";

/** Text to insert at two offsets, around whatever is inserted between them. */
interface Wrapping {
  start: number;
  before: string;
  end: number;
  after: string;
}

/** The smallest expression around a mutated one that means the same inside parentheses and a conditional. */
export function siteOf(node: ts.Node): ts.Node {
  const { parent } = node;
  if (ts.isTaggedTemplateExpression(parent) && parent.template === node) return siteOf(parent);
  // A chain short-circuits as a whole.
  if (ts.isOptionalChain(parent) && parent.expression === node) return siteOf(parent);
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node)) return node;
  // A member that is called or deleted must stay attached to its object.
  let whole: ts.Node = node;
  while (isTransparent(whole.parent)) whole = whole.parent;
  const user = whole.parent;
  return (ts.isCallExpression(user) && user.expression === whole) || ts.isDeleteExpression(user) ? siteOf(user) : node;
}

/** `probed` are the mutants, here or further in, whose probe stands here. */
function wrappingOf(site: ts.Node, mutants: Mutant[] = [], probed?: Mutant[]): Wrapping {
  const isOn = `${SWITCH}(${mutants[0]?.id})`;
  const [start, end] = [site.getStart(), site.end];
  if (ts.isForStatement(site)) return { start: mutants[0]!.start, before: `!${isOn}`, end, after: "" };
  if (ts.isCaseClause(site) || ts.isDefaultClause(site)) {
    return { start: site.statements.pos, before: ` if (!${isOn}) {`, end, after: "}" };
  }
  if (ts.isBlock(site)) {
    // A function's declarations stay at its top level, where they are hoisted.
    const [before, after] = ts.isFunctionLike(site.parent) ? [` if (${isOn}) return;`, ""] : [` if (!${isOn}) {`, "}"];
    return { start: start + 1, before, end: end - 1, after };
  }
  const choices = mutants.map((mutant) => `${SWITCH}(${mutant.id}) ? (${patchedText(mutant, start, end)}) : `);
  const before = `${startsStatement(site) ? "void 0, " : ""}(${probed ? probeOf(site, probed) : ""}${choices.join("")}(`;
  return { start, before, end, after: "))" };
}

/** What starts each lap of a loop. */
function stepOf(watched: Watched | undefined): string {
  if (!watched) return `${STEP}();`;
  return `if (${STEP}()) ${LAST_LAP} = ${LAP}(${LAST_LAP}, ${watched.astray}, [${watched.variables.join(", ")}]);`;
}

/** The text of a node, with a count of steps in every loop, and whatever `wrappingAt` gives for the nodes inside it. */
function rewrite(top: ts.Node, wrappingAt: (node: ts.Node) => Wrapping | undefined): string {
  const { text } = top.getSourceFile();
  const pieces: string[] = [];
  let copied = top.pos;

  function insert(offset: number, inserted: string): void {
    pieces.push(text.slice(copied, offset), inserted);
    copied = offset;
  }

  function visit(node: ts.Node, around?: Watched): void {
    const isLoopBody = ts.isIterationStatement(node.parent, false) && node.parent.statement === node;
    if (isLoopBody) insert(node.getStart(), `{ ${stepOf(around)} `);
    const watched = findWatched(node);
    if (watched) insert(node.getStart(), `{ let ${LAST_LAP}; `);
    const wrapping = wrappingAt(node);
    // A case's label and a loop's initializer come before the place of their switch.
    let isOpen = !wrapping;
    const open = (): void => {
      if (!isOpen) insert(wrapping!.start, wrapping!.before);
      isOpen = true;
    };
    if (!isLeftAlone(node)) {
      ts.forEachChild(node, (child) => {
        if (wrapping && child.end > wrapping.start) open();
        visit(child, watched);
      });
    }
    open();
    if (wrapping) insert(wrapping.end, wrapping.after);
    if (watched) insert(node.end, " }");
    if (isLoopBody) insert(node.end, " }");
  }

  ts.forEachChild(top, visit);
  return pieces.join("") + text.slice(copied, top.end);
}

/**
 * Switches make code several times slower. So a function gets its body a second time with none, and runs that unless the
 * mutant is its own. This adds that copy to the wrapping of the body, of which `ids` are all the switches.
 */
function withPlainCopy(body: ts.Block, wrapping: Wrapping, ids: number[]): Wrapping {
  const isWithin = `${WITHIN}(${ids.reduce((a, b) => Math.min(a, b))}, ${ids.reduce((a, b) => Math.max(a, b))})`;
  const before = `${wrapping.before} if (${isWithin}) {`;
  return { ...wrapping, before, after: `} else ${rewrite(body, () => undefined)}` };
}

/** A block does not allow two declarations of one name where a function's top level does. */
function redeclaresFunction({ statements }: ts.Block): boolean {
  const names = statements.flatMap((each) => (ts.isFunctionDeclaration(each) && each.body ? [each.name!.text] : []));
  const hasVar = (node: ts.Node): boolean =>
    ts.isVariableDeclarationList(node)
      ? !(node.flags & ts.NodeFlags.BlockScoped)
      : !ts.isFunctionLike(node) && ts.forEachChild(node, hasVar) === true;
  return names.length > 0 && (new Set(names).size < names.length || statements.some(hasVar));
}

/** The text of a file with the given mutants of it switched in, and a count of steps in every loop. */
export function withSwitches(source: SourceFile, mutants: readonly Mutant[]): Spliced {
  const { tree, changes } = findChanges(source);
  const keyOf = ({ kind, start, end, replacement }: Change): string => `${kind} ${start} ${end} ${replacement}`;
  const nodes = new Map(changes.map(({ change, node }) => [keyOf(change), node]));
  const unswitched: number[] = [];
  const bySite = new Map<ts.Node, Mutant[]>();
  const byProbed = new Map<ts.Node, Mutant[]>();
  for (const mutant of mutants) {
    const node = nodes.get(keyOf(mutant));
    if (!node) {
      unswitched.push(mutant.id);
      continue;
    }
    const site = node.kind === ts.SyntaxKind.SemicolonToken ? node.parent : ts.isExpression(node) ? siteOf(node) : node;
    bySite.set(site, [...(bySite.get(site) ?? []), mutant]);
    const probed = findProbed(site);
    if (probed) byProbed.set(probed, [...(byProbed.get(probed) ?? []), mutant]);
  }
  let lastBodyEnd = 0;

  function wrappingAt(node: ts.Node): Wrapping | undefined {
    const [here, probed] = [bySite.get(node), byProbed.get(node)];
    if (!here && !probed) return undefined;
    const wrapping = wrappingOf(node, here, probed);
    if (!ts.isBlock(node) || !ts.isFunctionLike(node.parent) || node.end <= lastBodyEnd) return wrapping;
    lastBodyEnd = node.end;
    const ids = mutants.flatMap(({ id, start, end }) => (node.pos <= start && end <= node.end ? [id] : []));
    return redeclaresFunction(node) ? wrapping : withPlainCopy(node, wrapping, ids);
  }

  return { text: rewrite(tree, wrappingAt), unswitched };
}
