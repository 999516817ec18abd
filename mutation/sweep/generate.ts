import { ts } from "ts-morph";
import { InputError } from "../../conformance/messages/input-error.ts";
import { changesOf } from "./kinds.ts";
import type { FoundFile } from "./sources.ts";

/** A source file, parsed as it is on disk, so that offsets are those of its text. */
export interface SourceFile extends FoundFile {
  tree: ts.SourceFile;
}

/** One change to one file, as a plain patch of its text. */
export interface Mutant {
  /** Its place among all the mutants of the files swept, which is also the number of its switch. */
  id: number;
  source: SourceFile;
  kind: string;
  node: ts.Node;
  start: number;
  end: number;
  replacement: string;
}

export function parseSource({ path, name, text }: FoundFile): SourceFile {
  const tree = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const [problem]: ts.DiagnosticWithLocation[] = Reflect.get(tree, "parseDiagnostics");
  if (problem) {
    const { line } = tree.getLineAndCharacterOfPosition(problem.start);
    throw new InputError(`${name}:${line + 1}: ${ts.flattenDiagnosticMessageText(problem.messageText, " ")}`);
  }
  return { path, name, text, tree };
}

/** Types, and code that the bundler reads before it runs and so must find as it was written. */
export function isLeftAlone(node: ts.Node): boolean {
  if (ts.isTypeNode(node)) return !ts.isExpressionWithTypeArguments(node);
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || ts.isImportEqualsDeclaration(node)) return true;
  if (ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node) || ts.isDecorator(node)) return true;
  const modifiers = ts.canHaveModifiers(node) ? ts.getModifiers(node) : undefined;
  if (modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword)) return true;
  // Tests that are written inside the source file.
  if (ts.isIfStatement(node)) return node.expression.getText() === "import.meta.vitest";
  if (ts.isNewExpression(node)) return node.arguments?.[1]?.getText() === "import.meta.url";
  return ts.isCallExpression(node) && /^(import|require|import\.meta\.glob)$/.test(node.expression.getText());
}

export function startsStatement(node: ts.Node): boolean {
  const { parent } = node;
  return (
    parent.getStart() === node.getStart() &&
    (ts.isExpressionStatement(parent) || (ts.isExpression(parent) && startsStatement(parent)))
  );
}

/** Keeps a replacement from running into what stands before it. */
function keptApart(node: ts.Node, replacement: string): string {
  const { text } = node.getSourceFile();
  const start = node.getStart();
  // With no semicolon before it, a statement that now opens with a bracket would continue the line above.
  if (/^[-+([`/]/.test(replacement) && replacement[0] !== text[start] && startsStatement(node))
    return `void 0, ${replacement}`;
  return /^([\w$][\w$]|\+\+|--)$/.test((text[start - 1] ?? "") + replacement[0]) ? ` ${replacement}` : replacement;
}

/** Every mutant of the files, numbered in the order of the files and of their text. */
export function generateMutants(sources: readonly SourceFile[]): Mutant[] {
  const mutants: Mutant[] = [];
  for (const source of sources) {
    const visit = (parent: ts.Node): void => {
      if (isLeftAlone(parent)) return;
      for (const { kind, node, replacement } of changesOf(parent)) {
        const place = { start: node.getStart(), end: node.end, replacement: keptApart(node, replacement) };
        mutants.push({ id: mutants.length, source, kind, node, ...place });
      }
      ts.forEachChild(parent, visit);
    };
    ts.forEachChild(source.tree, visit);
  }
  return mutants;
}

/** The file's text between two offsets, by default all of it, with the mutant applied. */
export function patchedText({ source, start, end, replacement }: Mutant, from: number = 0, to?: number): string {
  return source.text.slice(from, start) + replacement + source.text.slice(end, to);
}

/** The line and column of an offset, each counted from 1. */
export function positionOf({ tree }: SourceFile, offset: number): { line: number; column: number } {
  const { line, character } = tree.getLineAndCharacterOfPosition(offset);
  return { line: line + 1, column: character + 1 };
}
