import { createRequire } from "node:module";
import type * as TreeSitter from "@vscode/tree-sitter-wasm";
import type { Declaration, Outline } from "./outline.ts";

const require = createRequire(import.meta.url);
const { Language, Parser }: typeof TreeSitter = require("@vscode/tree-sitter-wasm");
await Parser.init();

const COMMENTS = ["comment", "line_comment", "block_comment"];
/** The nodes that declare a name, in the languages that have anchors. */
const DECLARATIONS: Record<string, string[]> = {
  "c-sharp": [
    "namespace_declaration",
    "file_scoped_namespace_declaration",
    "class_declaration",
    "struct_declaration",
    "record_declaration",
    "interface_declaration",
    "enum_declaration",
    "method_declaration",
    "constructor_declaration",
    "property_declaration",
    "local_function_statement",
    "variable_declarator",
  ],
  python: ["class_definition", "function_definition", "assignment"],
};

const parsers = new Map<string, TreeSitter.Parser>();

async function parserFor(grammar: string): Promise<TreeSitter.Parser> {
  if (!parsers.has(grammar)) {
    const language = await Language.load(require.resolve(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`));
    parsers.set(grammar, new Parser().setLanguage(language));
  }
  return parsers.get(grammar)!;
}

/** The node that a reader takes for the whole declaration, with its decorators, or its modifiers and type. */
function wholeOf(node: TreeSitter.Node): TreeSitter.Node {
  const parent = node.parent!;
  if (parent.type === "decorated_definition") return parent;
  const alone = node.type === "variable_declarator" && parent.namedChildCount === 2;
  return alone && /^(field_declaration|local_declaration_statement)$/.test(parent.parent!.type) ? parent.parent! : node;
}

function declarationsIn(root: TreeSitter.Node, types: string[]): Declaration[] {
  const declarations: Declaration[] = [];
  const open: Declaration[] = [];
  for (const node of root.descendantsOfType(types)) {
    const name = node?.childForFieldName(node.type === "assignment" ? "left" : "name");
    if (!node || !name || !/^(identifier|qualified_name)$/.test(name.type)) continue;
    const { startIndex: start, endIndex } = wholeOf(node);
    const end = node.type === "file_scoped_namespace_declaration" ? root.endIndex : endIndex;
    while (open.length > 0 && open.at(-1)!.end <= start) open.pop();
    const declaration = { start, end, path: [...(open.at(-1)?.path ?? []), ...name.text.split(".")] };
    open.push(declaration);
    declarations.push(declaration);
  }
  return declarations;
}

export async function outlineByGrammar(grammar: string, text: string): Promise<Outline> {
  const tree = (await parserFor(grammar)).parse(text)!;
  const comments = tree.rootNode
    .descendantsOfType(COMMENTS)
    .map((node) => ({ start: node!.startIndex, end: node!.endIndex }));
  const types = DECLARATIONS[grammar];
  const outline = { comments, declarations: types && declarationsIn(tree.rootNode, types) };
  tree.delete();
  return outline;
}
