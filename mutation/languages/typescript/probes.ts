// Describes the pure expression around a mutant as data, so that a run with no mutant on can tell whether the mutant
// would have changed its value. ../../switches/probes.ts is the running side.
import { ts } from "../../sources/ts-morph.ts";
import { BINARY, type Probe, PURE_METHODS, type Term, UNARY } from "../../switches/probes.ts";
import { PROBE } from "../../switches/switchboard.ts";
import { type Mutant, patchedText } from "../mutant.ts";
import { isTransparent } from "./generate.ts";
import { findBinding } from "./scope.ts";

type Lookup = (name: string) => Term | undefined;

const METHOD_NAMES = new Set(PURE_METHODS.values());
/** The only globals that a probe reads. Any other may have a getter, or be replaced by the bundler. */
const GLOBALS = new Set(["undefined", "NaN", "Infinity", "Math", "Number", "Array"]);
const KEYWORDS = new Map<ts.SyntaxKind, unknown>([
  [ts.SyntaxKind.TrueKeyword, true],
  [ts.SyntaxKind.FalseKeyword, false],
  [ts.SyntaxKind.NullKeyword, null],
]);

/**
 * The expression as data, if it is made only of what a probe can work out. `a?.b` is taken for `a.b`, which differs only
 * where it throws, and so counts as another value.
 */
function termOf(node: ts.Node, lookUp: Lookup): Term | undefined {
  const build = (head: unknown[], ...parts: (ts.Node | Term)[]): Term | undefined => {
    const terms = parts.map((part) => (Array.isArray(part) ? part : termOf(part, lookUp)));
    return terms.includes(undefined) ? undefined : ([...head, ...terms] as Term);
  };
  if (isTransparent(node)) return termOf(node.expression, lookUp);
  if (ts.isIdentifier(node)) return lookUp(node.text);
  if (node.kind === ts.SyntaxKind.ThisKeyword) return lookUp("this");
  if (KEYWORDS.has(node.kind)) return ["literal", KEYWORDS.get(node.kind)];
  if (ts.isStringLiteralLike(node)) return ["literal", node.text];
  if (ts.isNumericLiteral(node)) return Number.isFinite(Number(node.text)) ? ["literal", Number(node.text)] : undefined;
  if (ts.isTypeOfExpression(node)) return build(["unary", "typeof"], node.expression);
  if (ts.isConditionalExpression(node)) return build(["choice"], node.condition, node.whenTrue, node.whenFalse);
  if (ts.isElementAccessExpression(node)) return build(["member"], node.expression, node.argumentExpression);
  if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.name))
    return build(["member"], node.expression, ["literal", node.name.text]);
  if (ts.isPrefixUnaryExpression(node)) {
    const operator = ts.tokenToString(node.operator)!;
    return operator in UNARY ? build(["unary", operator], node.operand) : undefined;
  }
  if (ts.isBinaryExpression(node)) {
    const operator = ts.tokenToString(node.operatorToken.kind)!;
    return operator in BINARY ? build(["binary", operator], node.left, node.right) : undefined;
  }
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return undefined;
  const { expression: owner, name } = node.expression;
  return METHOD_NAMES.has(name.text) ? build(["call"], owner, ["literal", name.text], ...node.arguments) : undefined;
}

/** Finds the variables of an expression at `place`, and adds to `listed` the code that hands each to the probe. */
function lookUpAt(place: ts.Node, listed: string[] = []): Lookup {
  return (name) => {
    const binding = name === "this" || GLOBALS.has(name) ? "outer" : findBinding(place, name);
    if (!binding) return undefined;
    // One that may not have its value yet is read only when it is needed. A closure over a local would slow its loop.
    const code = binding === "outer" ? `() => ${name}` : name;
    if (!listed.includes(code)) listed.push(code);
    return [binding, listed.indexOf(code)];
  };
}

/** The variables of a pure expression, if it has no others than those of its own function that are set at `place`. */
export function variablesOfPure(node: ts.Node, place: ts.Node): string[] | undefined {
  const names: string[] = [];
  const lookUp: Lookup = (name) => {
    const binding = findBinding(place, name);
    if (binding === "variable") return [binding, names.push(name)];
    return !binding && GLOBALS.has(name) ? ["literal"] : undefined;
  };
  return termOf(node, lookUp) && names;
}

function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (isTransparent(parent)) return isCondition(parent);
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) return true;
  if (ts.isForStatement(parent) || ts.isConditionalExpression(parent)) return parent.condition === node;
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  const isLogical = ts.isBinaryExpression(parent) && /^(&&|\|\|)$/.test(ts.tokenToString(parent.operatorToken.kind)!);
  return isLogical && isCondition(parent);
}

/** It gives a value and no reference, and is no link of a longer optional chain, so other code can stand before it. */
function isWhole(node: ts.Node): boolean {
  if (ts.isCallExpression(node)) return !ts.isOptionalChain(node);
  return ts.isBinaryExpression(node) || ts.isPrefixUnaryExpression(node) || ts.isConditionalExpression(node);
}

/** The largest pure expression that holds a mutated node, or is that node. A change may be lost on the way out to it. */
export function findProbed(node: ts.Node): ts.Node | undefined {
  const lookUp = lookUpAt(node);
  let largest: ts.Node | undefined;
  for (let each = node; termOf(each, lookUp); each = each.parent) {
    if (isWhole(each) || isCondition(each)) largest = each;
  }
  return largest;
}

function parseExpression(text: string): ts.Node {
  const [statement] = ts.createSourceFile("probe.ts", `(${text})`, ts.ScriptTarget.Latest).statements;
  return (statement as ts.ExpressionStatement).expression;
}

/** The code that goes before an expression which `findProbed` gave for these mutants, with its comma. */
export function probeOf(probed: ts.Node, mutants: readonly Mutant[]): string {
  const listed: string[] = [];
  const lookUp = lookUpAt(probed, listed);
  const probe: Probe = { original: termOf(probed, lookUp)!, isCondition: isCondition(probed), mutants: [] };
  for (const mutant of mutants) {
    const mutated = termOf(parseExpression(patchedText(mutant, probed.getStart(), probed.end)), lookUp);
    if (mutated) probe.mutants.push([mutant.id, mutated]);
  }
  const quoted = `'${JSON.stringify(probe).replace(/['\\]/g, "\\$&")}'`;
  return `${PROBE}.isOn && ${PROBE}.check(${[quoted, ...listed].join(", ")}), `;
}
