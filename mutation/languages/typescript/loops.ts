// Finds the loops whose end depends on a few local variables alone. If those stand still or run the wrong way, the loop
// can never end, which is then known long before a count of steps could say so. ../../switches/laps.ts is the running side.
import { ts } from "../../sources/ts-morph.ts";
import { isTransparent } from "./generate.ts";
import { variablesOfPure } from "./probes.ts";
import { findBinding } from "./scope.ts";

export interface Watched {
  /** The way in which the first variable, a counter, leads away from the end: 1 or -1. With no counter, 0. */
  astray: number;
  variables: string[];
}

const { SyntaxKind } = ts;
const EXITS = [
  SyntaxKind.BreakStatement,
  SyntaxKind.ReturnStatement,
  SyntaxKind.ThrowStatement,
  SyntaxKind.AwaitExpression,
  SyntaxKind.YieldExpression,
];
/** The way in which a counter must go to end a loop with this comparison. */
const TOWARDS: Record<string, number> = { "<": 1, "<=": 1, ">": -1, ">=": -1 };
const STEPS: Record<string, number> = { "++": 1, "+=": 1, "--": -1, "-=": -1 };

function nodesIn(top: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(top);
  ts.forEachChild(top, (child) => void nodesIn(child, found));
  return found;
}

function operatorOf(node: ts.Node): string {
  if (ts.isBinaryExpression(node)) return node.operatorToken.getText();
  return ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node) ? ts.tokenToString(node.operator)! : "";
}

/** What a node assigns to, if it assigns. A declaration counts, since it may hide a name or set a `var` again. */
function targetOf(node: ts.Node): ts.Node | undefined {
  if (ts.isVariableDeclaration(node)) return node.name;
  if (ts.isForOfStatement(node) || ts.isForInStatement(node)) return node.initializer;
  if (!/^(\+\+|--|=|([-+*/%&|^]|\*\*|<<|>>>?|&&|\|\||\?\?)=)$/.test(operatorOf(node))) return undefined;
  return ts.isBinaryExpression(node) ? node.left : (node as ts.PostfixUnaryExpression).operand;
}

function mayAssign(target: ts.Node | undefined, name: string): boolean {
  if (!target || ts.isPropertyAccessExpression(target) || ts.isElementAccessExpression(target)) return false;
  return nodesIn(target).some((each) => ts.isIdentifier(each) && each.text === name);
}

/** All that may set a variable while the loop runs: in the loop, or in a function that it may call. */
function writesTo(name: string, loop: ts.IterationStatement): ts.Node[] {
  const owner = ts.findAncestor(loop, ts.isFunctionLike) ?? loop.getSourceFile();
  const start = ts.isForStatement(loop) ? loop.initializer : undefined;
  const isInside = (node: ts.Node, outer?: ts.Node): boolean => !!ts.findAncestor(node, (each) => each === outer);
  return nodesIn(owner).filter((node) => {
    if (!mayAssign(targetOf(node), name)) return false;
    const isInOther = (ts.findAncestor(node, ts.isFunctionLike) ?? owner) !== owner;
    return isInOther ? !ts.isVariableDeclaration(node) : isInside(node, loop) && !isInside(node, start);
  });
}

/** An array's length is never below zero, whatever the loop does to the array. */
function isLength(node: ts.Node): boolean {
  if (isTransparent(node)) return isLength(node.expression);
  if (ts.isBinaryExpression(node))
    return /^[-+]$/.test(operatorOf(node)) && isLength(node.left) && /^\d$/.test(node.right.getText());
  return ts.isPropertyAccessExpression(node) && node.name.text === "length";
}

/** Such as `for (…; i < n; i++)`. Only a mutant of its step can turn it round, and then the condition is as written. */
function watchCounter(loop: ts.IterationStatement): Watched | undefined {
  if (!ts.isForStatement(loop) || !loop.incrementor || !ts.isBinaryExpression(loop.condition!)) return undefined;
  const { condition, incrementor: step } = loop;
  const [counter, towards] = [condition.left.getText(), TOWARDS[operatorOf(condition)]];
  if (!towards || STEPS[operatorOf(step)] !== towards || targetOf(step)!.getText() !== counter) return undefined;
  if (ts.isBinaryExpression(step) && !ts.isNumericLiteral(step.right)) return undefined;
  if (findBinding(loop.statement, counter) !== "variable" || writesTo(counter, loop).length !== 1) return undefined;
  const bounds = towards > 0 && isLength(condition.right) ? [] : variablesOfPure(condition.right, loop.statement);
  if (!bounds || bounds.some((name) => writesTo(name, loop).length > 0)) return undefined;
  return { astray: -towards, variables: [counter, ...bounds] };
}

/** The condition's variables and all that they are computed from, if each lap computes them in the same way. */
function watchState(loop: ts.IterationStatement, condition: ts.Node): Watched | undefined {
  const variables = new Set(variablesOfPure(condition, loop.statement));
  const everyLap = (ts.isBlock(loop.statement) ? [...loop.statement.statements] : [loop.statement]).flatMap((each) =>
    ts.isExpressionStatement(each) ? [each.expression as ts.Node] : [],
  );
  if (nodesIn(loop.statement).some(ts.isContinueStatement)) everyLap.length = 0;
  if (ts.isForStatement(loop) && loop.incrementor) everyLap.push(loop.incrementor);
  // The set grows as it is walked.
  for (const name of variables) {
    for (const write of writesTo(name, loop)) {
      if (!everyLap.includes(write) || !ts.isIdentifier(targetOf(write)!)) return undefined;
      const inputs = ts.isBinaryExpression(write) ? variablesOfPure(write.right, loop.statement) : [];
      if (!inputs) return undefined;
      for (const input of inputs) variables.add(input);
    }
  }
  return variables.size > 0 ? { astray: 0, variables: [...variables] } : undefined;
}

/** What decides whether a loop ends, if its condition is its only way out and a few variables decide that. */
export function findWatched(loop: ts.Node): Watched | undefined {
  if (!ts.isForStatement(loop) && !ts.isWhileStatement(loop) && !ts.isDoStatement(loop)) return undefined;
  const condition = ts.isForStatement(loop) ? loop.condition : loop.expression;
  const isExit = (node: ts.Node): boolean =>
    EXITS.includes(node.kind) || (ts.isContinueStatement(node) && node.label !== undefined);
  if (!condition || ts.isLabeledStatement(loop.parent) || nodesIn(loop).some(isExit)) return undefined;
  // There an error may be a planned way out.
  if (ts.findAncestor(loop, ts.isTryStatement)) return undefined;
  return watchCounter(loop) ?? watchState(loop, condition);
}
