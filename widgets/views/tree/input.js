// Reads a tree in any of the ways in which authors write one.

import { catalogue, refuse, values } from "kreide";
import { partsOf } from "../graph/notation.js";
import { MAX_NODES, nodesOf, parseTree, searchTree } from "./notation.js";

/** @import { Branch } from "./notation.js" */

const TEXTS = catalogue("views.tree");

/** @type {(label: unknown, children?: Branch["children"]) => Branch} */
const branch = (label, children = []) => ({ label: `${label}`, children });

/** @type {(text: string) => Branch} From edges such as `A-B, A-C`, each with the parent first. */
function fromEdges(text) {
  /** @type {Map<string, Branch>} */
  const nodes = new Map();
  const node = (/** @type {string} */ name) =>
    /** @type {Branch} */ (nodes.get(name) ?? nodes.set(name, branch(name)).get(name));
  const below = new Set();
  for (const { part, u, v, weight } of partsOf(text)) {
    if (!u || !v || weight) refuse(TEXTS.notTree, { part });
    if (below.has(v) || nodesOf(node(v)).includes(node(u))) refuse(TEXTS.noTreeEdge, { part });
    node(u).children.push(node(v));
    below.add(v);
    if (below.size >= MAX_NODES) refuse(TEXTS.tooLarge, { max: MAX_NODES });
  }
  const roots = [...nodes.keys()].filter((name) => !below.has(name));
  return roots.length > 1 ? refuse(TEXTS.roots, { roots: roots.join(", ") }) : node(roots[0]);
}

/** @type {(raw: any) => Branch | null} From YAML such as `{8: [{3: [1, 6]}, 10]}`. */
function fromYaml(raw) {
  if (raw === null || raw === "-") return null;
  if (typeof raw !== "object") return branch(raw);
  const [label, ...others] = Object.keys(raw);
  if (label === undefined || others.length || Array.isArray(raw)) refuse(TEXTS.oneKey);
  return branch(label, [raw[label] ?? []].flat().map(fromYaml));
}

/** @type {(raw: any) => Branch | null} */
function anyTree(raw) {
  if (typeof raw === "object" && !Array.isArray(raw)) {
    return typeof raw.label === "string" && Array.isArray(raw.children) ? raw : fromYaml(raw);
  }
  const text = [raw].flat().join(", ");
  if (/^[^(]+\(/.test(text)) return parseTree(text);
  return /[^\s,;([-](-| *-?>| - )/.test(text) ? fromEdges(text) : searchTree(values.read(raw));
}

/** @type {(raw: any) => Branch} */
export function readTree(raw) {
  const top = anyTree(raw) ?? refuse(TEXTS.notTree, { part: raw });
  return nodesOf(top).length > MAX_NODES ? refuse(TEXTS.tooLarge, { max: MAX_NODES }) : top;
}
