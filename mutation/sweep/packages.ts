import { isBuiltin } from "node:module";
import { ts } from "ts-morph";
import type { Mutant } from "./generate.ts";

/** The names under which a file imports values from packages. */
function importedNames({ statements }: ts.SourceFile): Set<string> {
  const clauses = statements.filter(ts.isImportDeclaration).flatMap(({ moduleSpecifier, importClause }) => {
    const specifier = moduleSpecifier.getText().slice(1, -1);
    return /^[./]/.test(specifier) || isBuiltin(specifier) || !importClause ? [] : [importClause.getText()];
  });
  return new Set(
    clauses
      .filter((clause) => !/^type\s/.test(clause))
      .join(" ")
      .replaceAll(/\b(as|type)\b/g, "")
      .match(/[\w$]+/g),
  );
}

/**
 * Whether the top-level statement around a mutant uses a package. A package is loaded once in a process, so what the
 * code told it in an earlier run, such as a plugin to use, could stand in for what the mutant leaves out.
 */
export function isNearPackage({ source: { tree }, start, end }: Mutant): boolean {
  const names = importedNames(tree);
  const statement = tree.statements.find((each) => each.pos <= start && end <= each.end)!;
  return (
    names.size > 0 &&
    statement
      .getText()
      .match(/[\w$]+/g)!
      .some((word) => names.has(word))
  );
}
