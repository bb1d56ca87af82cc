// The tree that a flame graph draws.  Each of its frames joins the nodes of a
// StackTree that are reached by the same names, going towards the callees or
// towards the callers.  A frame's children are worked out when they are first
// needed, so the many that are too narrow to draw cost nothing.

import { compareTexts, groupedBy, remembered } from "./lists.js";
import { compareNumbers } from "./numbers.js";
import { isCalled } from "./report.js";
import { Weight, totalWeight } from "./stack-tree.js";

/** @import { StackNode, StackTree } from "./stack-tree.js" */

/** @typedef {"callees" | "callers"} Direction */
/** @typedef {{ node: StackNode, weight: Weight }} Part */

export class Frame {
  /** @type {Frame[] | undefined} */ #children;

  /**
   * @param {StackTree} tree
   * @param {Direction} direction
   * @param {Frame | null} parent
   * @param {Part[]} parts
   */
  constructor(tree, direction, parent, parts) {
    this.tree = tree;
    this.direction = direction;
    this.parent = parent;
    this.parts = parts;
    /** It is empty for the whole program. */
    this.name = parts[0].node.name;
    /** @type {number} */
    this.depth = parent ? parent.depth + 1 : 0;
    this.total = totalWeight(parts, part => part.weight);
  }

  /** @returns {Part[]} */
  #nextParts() {
    const { parts, tree } = this;
    if (this.direction === "callees")
      return parts.flatMap(part =>
        part.node.children.map(node => ({ node, weight: node.total })));
    if (parts[0].node === tree.root)
      return tree.nodes.filter(node => node.lastSample >= 0)
        .map(node => ({ node, weight: node.own }));
    return parts.flatMap(({ node: { parent }, weight }) =>
      parent?.parent ? [{ node: parent, weight }] : []);
  }

  /**
   * The widest comes first.
   * @returns {Frame[]}
   */
  get children() {
    return this.#children ??= groupedBy(this.#nextParts(), part => part.node.name)
      .map(parts => new Frame(this.tree, this.direction, this, parts))
      .sort((a, b) => compareNumbers(b.total.width, a.total.width)
                      || compareTexts(a.name, b.name));
  }

  get nodes() { return [...new Set(this.parts.map(part => part.node))]; }

  /** The frames from below the root down to this one. */
  get path() {
    const path = [];
    for (let frame = /** @type {Frame} */ (this); frame.parent; frame = frame.parent)
      path.push(frame);
    return path.reverse();
  }

  /**
   * Go down by NAMES, as far as they lead.
   * @param {string[]} names
   */
  find(names) {
    let frame = /** @type {Frame} */ (this);
    for (const name of names) {
      const child = frame.children.find(child => isCalled(child.name, name));
      if (!child)
        break;
      frame = child;
    }
    return frame;
  }
}

/**
 * Return the places of the function NAME in TREE, so that each event under it
 * belongs to one: the outermost if the graph goes on to its callees, and the
 * innermost if to its callers.
 * @type {(tree: StackTree, direction: Direction, name: string) => Part[]}
 */
function functionParts(tree, direction, name) {
  const isIt = (/** @type {StackNode} */ node) => node.name === name;
  if (direction === "callees")
    return tree.outermost(isIt).map(node => ({ node, weight: node.total }));
  return tree.nodes.filter(isIt).map(node => ({
    node,
    weight: new Weight().add(node.total)
      .subtract(totalWeight(tree.outermost(isIt, node), inner => inner.total)),
  }));
}

/** @type {Frame | undefined} */
let lastRoot;

/**
 * Return the root for the function NAME, which TREE must have, or for the
 * whole program if NAME is empty.  The last one is kept.
 * @type {(tree: StackTree, direction: Direction, name: string) => Frame}
 */
export function rootFrame(tree, direction, name) {
  if (lastRoot?.tree !== tree || lastRoot.direction !== direction
      || lastRoot.name !== name)
    lastRoot = new Frame(tree, direction, null,
      name ? functionParts(tree, direction, name)
           : [{ node: tree.root, weight: tree.root.total }]);
  return lastRoot;
}

/** The frames of one graph whose names pass a test. */
export class Search {
  /**
   * @param {Frame} root
   * @param {(name: string) => boolean} test
   */
  constructor(root, test) {
    const { nodes } = root.tree;
    this.root = root;
    this.passes = remembered((/** @type {string} */ name) => name !== "" && test(name));
    /** By node: whether it or one of its callers passes. */
    this.hasAbove = new Uint8Array(nodes.length);
    for (const { index, name, parent } of nodes)
      this.hasAbove[index]
        = Number(this.passes(name) || (parent && this.hasAbove[parent.index]));
    /**
     * By node: the part of its total that has a passing frame there or below.
     * @type {(Weight | undefined)[]}
     */
    this.below = new Array(nodes.length);
    for (let index = nodes.length - 1; index >= 0; index--) {
      const { name, parent, total } = nodes[index];
      const weight = this.passes(name) ? total : this.below[index];
      this.below[index] = weight;
      if (weight && parent)
        (this.below[parent.index] ??= new Weight()).add(weight);
    }
  }

  /**
   * Return the part of FRAME that has a passing frame there or further down.
   * @param {Frame} frame
   */
  within(frame) {
    const none = new Weight();
    return totalWeight(frame.parts, ({ node, weight }) =>
      frame.direction === "callees" || !node.parent ? this.below[node.index] ?? none
      : this.hasAbove[node.index] ? weight : none);
  }

  /**
   * Likewise, but all of it if it stands under a passing frame.
   * @param {Frame} frame
   */
  weight(frame) {
    return [this.root, ...frame.path].some(({ name }) => this.passes(name))
      ? frame.total : this.within(frame);
  }

  /**
   * Return the first passing frame among FRAMES and below them.
   * @param {Frame[]} frames
   */
  first(frames) {
    const holdsOne = (/** @type {Frame} */ frame) => this.within(frame).width > 0;
    let frame = frames.find(holdsOne);
    while (frame && !this.passes(frame.name))
      frame = frame.children.find(holdsOne);
    return frame;
  }

  /**
   * Return the passing frame after START, depth first, or else the first.
   * @param {Frame} start
   */
  next(start) {
    let found = this.first(start.children);
    for (let frame = start; !found && frame.parent; frame = frame.parent) {
      const siblings = frame.parent.children;
      found = this.first(siblings.slice(siblings.indexOf(frame) + 1));
    }
    return found ?? this.first(this.root.children);
  }
}
