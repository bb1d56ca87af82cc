// All the stacks of a group as one tree, weighed by one figure.

import { remembered } from "./lists.js";
import { add, exact, greater, isZero, magnitude, subtract } from "./numbers.js";
import { fileAt, names, readPart } from "./report.js";

/** @import { Column, Group } from "./groups.js" */
/** @import { Amount } from "./numbers.js" */
/** @import { Place } from "./report.js" */

/** A figure, what it was in the old report of a diff, and the room it takes. */
export class Weight {
  /** @type {Amount} */ value = 0;
  /** @type {Amount} */ old = 0;
  /** @type {Amount} */ width = 0;

  /** @param {Weight} other */
  add(other) {
    this.value = add(this.value, other.value);
    this.old = add(this.old, other.old);
    this.width = add(this.width, other.width);
    return this;
  }

  /** @param {Weight} other */
  subtract(other) {
    this.value = subtract(this.value, other.value);
    this.old = subtract(this.old, other.old);
    this.width = subtract(this.width, other.width);
    return this;
  }
}

/** A stack, or a row at the end of one. */
export class StackNode {
  /** @type {StackNode[]} */ children = [];
  own = new Weight();
  total = new Weight();
  /** Its samples are a list, linked by the tree's `earlierSample`. */
  lastSample = -1;

  /**
   * @param {StackNode | null} parent
   * @param {string} name
   * @param {number} index Parents come before their children.
   */
  constructor(parent, name, index) {
    this.parent = parent;
    this.name = name;
    this.index = index;
    parent?.children.push(this);
  }
}

/**
 * "stacks" has the parent and the name of each stack, and "heads" the name,
 * file and line of each frame whose place is known.
 * @type {(part: "stacks" | "heads") => number[]}
 */
const numbersOf = remembered(part => readPart(part));

/**
 * A sample is what one row has counted on one line, under one stack.  Its
 * fields are these, and then the own part of each of the group's flame columns;
 * in a diff, the new and the old.  It has no name if it is its last frame's.
 * @type {(group: Group) => number[]}
 */
const samplesOf = remembered(group => readPart("samples", group.number));
const STACK = 0, NAME = 1, FILE = 2, LINE = 3, FIGURES = 4;

/** @type {Map<string, Place> | undefined} */
let heads;

/**
 * Return where the function NAME starts, if that is known.
 * @param {string} name
 */
export function headOf(name) {
  if (!heads) {
    const fields = numbersOf("heads");
    heads = new Map();
    for (let i = 0; i < fields.length; i += 3)
      heads.set(names[fields[i]], { file: fileAt(fields[i + 1]), line: fields[i + 2] });
  }
  return heads.get(name);
}

/** @typedef {Place & { weight: Weight, isLeaf: boolean }} Sample */

export class StackTree {
  root = new StackNode(null, "", 0);
  nodes = [this.root];
  /** @type {StackNode[]} */ #byStack = [this.root];
  /** @type {Map<number, StackNode>} */ #byParentAndName = new Map();

  /**
   * @param {Group} group
   * @param {Column} column
   * @param {"size" | "change"} sizing What the widths of a diff stand for.
   */
  constructor(group, column, sizing) {
    const sides = column.old ? 2 : 1;
    this.group = group;
    this.column = column;
    this.sizing = sizing;
    this.fields = samplesOf(group);
    this.stride = FIGURES + sides * group.flameColumns.length;
    this.figure = FIGURES + sides * group.flameColumns.indexOf(column);
    this.earlierSample = new Int32Array(this.fields.length / this.stride);
    this.#takeSamples();
    this.#addUp();
  }

  /** @type {(parent: StackNode, name: number) => StackNode} */
  #child(parent, name) {
    const key = parent.index * names.length + name;
    let node = this.#byParentAndName.get(key);
    if (!node) {
      node = new StackNode(parent, names[name], this.nodes.length);
      this.nodes.push(node);
      this.#byParentAndName.set(key, node);
    }
    return node;
  }

  /** @param {number} stack */
  #nodeOf(stack) {
    const known = this.#byStack;
    if (!known[stack]) {
      const stacks = numbersOf("stacks"), missing = [];
      for (let next = stack; !known[next]; next = stacks[2 * next])
        missing.push(next);
      for (const next of missing.reverse())
        known[next] = this.#child(known[stacks[2 * next]], stacks[2 * next + 1]);
    }
    return known[stack];
  }

  /** @type {(sample: number, weight: Weight) => Weight} */
  #weigh(sample, weight) {
    const at = sample * this.stride + this.figure;
    weight.value = exact(this.fields[at]);
    weight.old = this.column.old ? exact(this.fields[at + 1]) : 0;
    weight.width = greater(weight.value, weight.old);
    return weight;
  }

  #takeSamples() {
    const { fields, stride, earlierSample } = this, weight = new Weight();
    this.#byStack.length = numbersOf("stacks").length / 2;
    for (let sample = 0; sample < earlierSample.length; sample++) {
      if (isZero(this.#weigh(sample, weight).width))
        continue;
      const frame = this.#nodeOf(fields[sample * stride + STACK]);
      const name = fields[sample * stride + NAME];
      const node = name ? this.#child(frame, name) : frame;
      node.own.add(weight);
      earlierSample[sample] = node.lastSample;
      node.lastSample = sample;
    }
  }

  #addUp() {
    for (let index = this.nodes.length - 1; index >= 0; index--) {
      const { own, total, parent } = this.nodes[index];
      own.width = this.sizing === "change"
        ? magnitude(subtract(own.value, own.old)) : greater(own.value, own.old);
      total.add(own);
      parent?.total.add(total);
    }
  }

  /**
   * A leaf is a row that is not named after a frame.  Its line lies in the
   * function of the node's parent.
   * @type {(node: StackNode) => Sample[]}
   */
  samples(node) {
    const { fields, stride } = this, samples = [];
    for (let at = node.lastSample; at >= 0; at = this.earlierSample[at])
      samples.push({ file: fileAt(fields[at * stride + FILE]),
                     line: fields[at * stride + LINE],
                     weight: this.#weigh(at, new Weight()),
                     isLeaf: fields[at * stride + NAME] !== 0 });
    return samples;
  }

  /**
   * Return the nodes that pass TEST and lie below no other that does.
   * @type {(test: (node: StackNode) => boolean, start?: StackNode) => StackNode[]}
   */
  outermost(test, start = this.root) {
    const found = [], waiting = start.children.slice();
    for (let node; (node = waiting.pop());)
      if (test(node))
        found.push(node);
      else
        for (const child of node.children)
          waiting.push(child);
    return found;
  }
}

/** @type {StackTree[]} */
const trees = [];

/**
 * Trees are kept, so that zooming builds nothing again.
 * @type {(group: Group, column: Column, sizing?: "size" | "change") => StackTree}
 */
export function stackTree(group, column, sizing = "size") {
  let tree = trees.find(tree => tree.column === column && tree.sizing === sizing);
  if (!tree)
    trees.push(tree = new StackTree(group, column, sizing));
  return tree;
}

/** @type {<Item>(items: Item[], weigh: (item: Item) => Weight) => Weight} */
export function totalWeight(items, weigh) {
  return items.reduce((sum, item) => sum.add(weigh(item)), new Weight());
}
