// Parses code with tree-sitter. hosts/browser/syntax.py is the other half.

/** @import { Parser, Tree } from "web-tree-sitter" */

const LIBRARY = new URL("../web-tree-sitter/web-tree-sitter.js", import.meta.url).href;

/** @type {Map<string, Parser>} */
const parsers = new Map();

/** @type {Promise<void> | null} */
let started = null;

/** @param {string} language */
export async function loadGrammar(language) {
  if (parsers.has(language)) return;
  const address = new URL(`../tree-sitter-${language}/tree-sitter-${language}.wasm`, import.meta.url);
  /** @type {[typeof import("web-tree-sitter"), Response]} */
  const [{ Language, Parser }, response] = await Promise.all([import(LIBRARY), fetch(address)]);
  await (started ??= Parser.init());
  const grammar = await Language.load(new Uint8Array(await response.arrayBuffer()));
  parsers.set(language, new Parser().setLanguage(grammar));
}

/**
 * Returns a source's nodes as JSON.
 * @param {string} language One whose grammar has been loaded.
 * @param {string} source
 */
export function listNodes(language, source) {
  const tree = /** @type {Tree} */ (parsers.get(language)?.parse(source));
  const nodes = nodesOf(tree);
  tree.delete();
  return JSON.stringify(nodes);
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
