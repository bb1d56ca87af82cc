// What the stacks say of one function: its callers, callees and lines.

import { groupedBy, heaviest, sortedBy } from "./lists.js";
import { findCall } from "./source-text.js";
import { headOf, totalWeight } from "./stack-tree.js";

/** @import { Place } from "./report.js" */
/** @import { Sample, StackNode, StackTree, Weight } from "./stack-tree.js" */

/** @typedef {Place & { weight: Weight }} Line */
/** @typedef {{ name: string, weight: Weight, nodes: StackNode[] }} Neighbour */

/**
 * Return the lines of SAMPLES, the heaviest first.
 * @type {(samples: Sample[]) => Line[]}
 */
function joinLines(samples) {
  const lines = groupedBy(samples.filter(({ file }) => file),
                          ({ file, line }) => `${file?.number}:${line}`)
    .map(same => ({ ...same[0], weight: totalWeight(same, ({ weight }) => weight) }));
  return sortedBy(lines, line => line.weight.width, "descending");
}

/**
 * Return the lines on which NODES, and the rows right under them, counted.
 * @type {(tree: StackTree, nodes: StackNode[]) => Line[]}
 */
export function linesOf(tree, nodes) {
  return joinLines(nodes.flatMap(node => [
    ...tree.samples(node),
    ...node.children.filter(child => child.name !== node.name)
      .flatMap(child => tree.samples(child).filter(({ isLeaf }) => isLeaf)),
  ]));
}

/**
 * Return the line on which CALLEES, which have one name and one caller's name,
 * are called, if it can be found.
 * @type {(tree: StackTree, callees: StackNode[]) => Place | undefined}
 */
export function callPlace(tree, callees) {
  const { name, parent } = heaviest(callees, node => node.total.width);
  const [counted] = joinLines(
    callees.flatMap(node => tree.samples(node)).filter(({ isLeaf }) => isLeaf));
  const head = parent ? headOf(parent.name) : undefined;
  return counted ?? (head && findCall(head, name));
}

/** @type {(node: StackNode, test: (above: StackNode) => boolean) => boolean} */
function liesUnder(node, test) {
  for (let above = node.parent; above; above = above.parent)
    if (test(above))
      return true;
  return false;
}

/** @param {StackNode[]} nodes */
function outermostOf(nodes) {
  const all = new Set(nodes);
  return nodes.filter(node => !liesUnder(node, above => all.has(above)));
}

/**
 * Return true if these calls lead back to a function that is running.  Stacks
 * are cut back in recursion, so some of what ran under them counts further out.
 * @param {Neighbour} neighbour
 */
export function recurs({ nodes }) {
  return outermostOf(nodes).some(node => liesUnder(node, ({ name }) => name === node.name));
}

/**
 * Return what ran under NODES.  Where one lies below another, as in recursion,
 * it counts once.
 * @param {StackNode[]} nodes
 */
export function weightUnder(nodes) {
  return totalWeight(outermostOf(nodes), node => node.total);
}

/** @type {(nodes: StackNode[], nameOf: (node: StackNode) => string) => Neighbour[]} */
function neighbours(nodes, nameOf) {
  const all = groupedBy(nodes, nameOf).map(same =>
    ({ name: nameOf(same[0]), weight: weightUnder(same), nodes: same }));
  return sortedBy(sortedBy(all, ({ name }) => name, "ascending"),
                  ({ weight }) => weight.width, "descending");
}

/** @type {(nodes: StackNode[]) => Neighbour[]} */
export function calleesOf(nodes) {
  return neighbours(nodes.flatMap(node => node.children), node => node.name);
}

/**
 * Return the rows that end the stacks under the function NAME, as `--within`
 * lists them.
 * @type {(tree: StackTree, name: string) => Neighbour[]}
 */
export function rowsUnder(tree, name) {
  return neighbours(
    tree.outermost(node => node.name === name)
      .flatMap(start => tree.outermost(node => node.lastSample >= 0, start)),
    node => node.name);
}

/**
 * A caller or callee has what ran under its calls.  A caller's name is empty
 * where the function has none.
 * @param {StackTree} tree
 * @param {string} name
 */
export function functionSummary(tree, name) {
  const nodes = tree.nodes.filter(node => node.name === name);
  return {
    total: weightUnder(nodes),
    own: totalWeight(nodes, node => node.own),
    callers: neighbours(nodes, node => node.parent?.name ?? ""),
    callees: calleesOf(nodes),
    lines: linesOf(tree, nodes),
  };
}
