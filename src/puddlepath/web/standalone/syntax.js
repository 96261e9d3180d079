// Parses JavaScript for the recorder. hosts/browser/syntax.py is the other half.

/** @import { Tree } from "web-tree-sitter" */

const LIBRARY = new URL("../web-tree-sitter/web-tree-sitter.js", import.meta.url).href;
const GRAMMAR = new URL("../tree-sitter-javascript/tree-sitter-javascript.wasm", import.meta.url);

/** Returns a function from source code to its nodes, as JSON. */
export async function loadParser() {
  /** @type {typeof import("web-tree-sitter")} */
  const { Language, Parser } = await import(LIBRARY);
  await Parser.init();
  const grammar = await (await fetch(GRAMMAR)).arrayBuffer();
  const parser = new Parser().setLanguage(await Language.load(new Uint8Array(grammar)));
  return (/** @type {string} */ source) => {
    const tree = /** @type {Tree} */ (parser.parse(source));
    const nodes = nodesOf(tree);
    tree.delete();
    return JSON.stringify(nodes);
  };
}

/**
 * Lists the nodes in reading order. `above` is the place of a node's parent in the list.
 * @param {Tree} tree
 */
function nodesOf(tree) {
  const cursor = tree.walk();
  const nodes = [];
  /** @type {number[]} */
  const ancestors = [];
  for (;;) {
    nodes.push({
      type: cursor.nodeType,
      is_named: cursor.nodeIsNamed,
      field_name: cursor.currentFieldName ?? null,
      start_byte: cursor.startIndex,
      end_byte: cursor.endIndex,
      start_point: [cursor.startPosition.row, cursor.startPosition.column],
      end_point: [cursor.endPosition.row, cursor.endPosition.column],
      above: ancestors.at(-1) ?? null,
    });
    if (cursor.gotoFirstChild()) {
      ancestors.push(nodes.length - 1);
      continue;
    }
    while (!cursor.gotoNextSibling()) {
      if (!cursor.gotoParent()) return nodes;
      ancestors.pop();
    }
  }
}
