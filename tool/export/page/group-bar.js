// What the views of a group have above them: its other views, and its figures.

import { addressOf, addressWith } from "./address.js";
import { choices, element, toolbar, warning } from "./elements.js";
import { flameColumn, hasStacks, instructions, usualFlameColumn } from "./groups.js";
import { isCalled, report, shortName } from "./report.js";
import { stackTree } from "./stack-tree.js";

/** @import { State } from "./address.js" */
/** @import { Child, Choice } from "./elements.js" */
/** @import { Column, Group } from "./groups.js" */

/** @type {(group: Group, name: string, column: Column) => string} */
export function functionAddress(group, name, column) {
  return addressOf({ view: group.name, function: shortName(name),
                     figure: column === usualFlameColumn(group) ? "" : column.name });
}

/** @type {(group: Group, state: State) => Column} */
function chosenFlameColumn(group, { flame, figure }) {
  return flameColumn(group, flame || figure) ?? usualFlameColumn(group);
}

/** @param {Group} group */
export function caveat(group) {
  return group === instructions && element("p.caveat.faint", {},
    "What functions compiled without cost execute is not known, and is left out.");
}

/** @type {(group: Group, state: State, ...children: Child[]) => HTMLElement} */
export function groupToolbar(group, state, ...children) {
  if (!hasStacks(group))
    return toolbar(group.name, children, caveat(group),
      warning((state.flame || state.function) && "This group has no stacks"));

  const column = chosenFlameColumn(group, state);
  const { view, filter, function: name } = state;
  const graph = { view, filter, flame: column.name };
  return toolbar(group.name,
    choices("View", [
      ["Table", addressOf({ view, filter }), !state.flame && !name],
      ["Flame graph", addressOf(graph), state.flame !== "" && !name],
    ]),
    children, caveat(group));
}

/**
 * Return the tree and the function that STATE names, and the controls that
 * choose among them.  The name is empty if there is no such function.
 * @param {Group} group
 * @param {State} state
 */
export function chooseStacks(group, state) {
  const column = chosenFlameColumn(group, state);
  const tree = stackTree(group, column,
    report.isDiff && state.width === "change" ? "change" : "size");
  const name = state.function
    && (tree.nodes.find(node => isCalled(node.name, state.function))?.name ?? "");
  const field = state.flame ? "flame" : "figure";
  const controls = [
    choices("Figure", group.flameColumns.map(other =>
      [other.heading, addressWith({ [field]: other.name }), other === column])),
    warning(state[field] && !flameColumn(group, state[field])
            && `There is no figure ${state[field]}`),
    warning(state.function && !name
            && `No stack has ${state.function} in this figure`),
    warning(group.hiddenCount !== "0" && "Without the rows that the command left out"),
  ];
  return { tree, name, controls };
}

/**
 * The name of a function, and its three views.
 * @type {(group: Group, state: State, name: string, column: Column) => HTMLElement}
 */
export function functionBar(group, state, name, column) {
  const graph = { view: group.name, function: shortName(name), flame: column.name };
  const isGraph = state.flame !== "", isUpsideDown = state.first === "callees";
  /** @type {Choice[]} */
  const views = [
    ["Summary", functionAddress(group, name, column), !isGraph],
    ["Graph of callees", addressOf(graph), isGraph && !isUpsideDown],
    ["Graph of callers", addressOf({ ...graph, first: "callees" }),
     isGraph && isUpsideDown],
  ];
  return element("div.toolbar.function", {},
    element("h2", { title: name }, shortName(name)), choices("Function", views));
}
