// The view of a flame graph: its controls, and the details of one frame.

import { addressWith, go, graphGroups, tableAddress } from "./address.js";
import { Search, rootFrame } from "./call-tree.js";
import { callPlace, linesOf } from "./calls.js";
import { changeText, weightText } from "./change-text.js";
import { append, choices, element, faint, fixedElement, link, nameParts, placeLink,
         scroller, warning } from "./elements.js";
import { frameTest } from "./filter.js";
import { flameGraph, frameFigures, frameName, zoomAddress } from "./flame-graph.js";
import { chooseStacks, functionAddress, functionBar, groupToolbar } from "./group-bar.js";
import { columnText } from "./groups.js";
import { isZero } from "./numbers.js";
import { report } from "./report.js";
import { headOf, totalWeight } from "./stack-tree.js";

/** @import { State } from "./address.js" */
/** @import { Frame } from "./call-tree.js" */
/** @import { Child, View } from "./elements.js" */
/** @import { Group } from "./groups.js" */

// So many of a zoomed frame's ancestors are in sight when a link opens on it.
const ROWS_ABOVE = 2;

/**
 * A caller leads to its call.  Another frame leads to its costliest line, or
 * else to its start.
 * @param {Frame} frame
 */
function framePlace(frame) {
  const { tree, parent, name } = frame;
  if (!name)
    return undefined;
  if (frame.direction === "callers" && parent?.name)
    return callPlace(tree, parent.nodes.filter(node => node.parent?.name === name))
      ?? headOf(name);
  return linesOf(tree, frame.nodes)[0] ?? headOf(name);
}

/** @type {(frame: Frame) => Child} */
function frameDetails(frame) {
  const { name, tree: { group, column } } = frame;
  const own = totalWeight(frame.nodes, node => node.own);
  const place = framePlace(frame);
  return [
    element("div", {}, element("code.label", { title: name }, nameParts(frameName(frame)))),
    element("div", {},
      element("span", {}, frameFigures(frame)),
      name && frame.direction === "callees" && faint(
        `own ${column.old ? changeText(own, column) : columnText(own.value, column)}`)),
    element("div", {},
      name && link("Callers and callees", functionAddress(group, name, column)),
      place && placeLink(place),
      name && group.rows.some(row => row.frame === name)
        && link("Show in table", tableAddress(group, name))),
  ];
}

/**
 * How much of what is shown matches, and the way to the next match.
 * @type {(search: Search, zoomed: Frame) => Child}
 */
function searchControls(search, zoomed) {
  const weight = search.weight(zoomed), next = search.next(zoomed);
  return element("div.search", {},
    element("span.found", {},
      !isZero(weight.width)
        ? `${weightText(weight, zoomed.total, zoomed.tree.column)} under matching frames`
        : `No frame matches${next ? " here" : ""}`),
    next && next !== zoomed && link("Next match", zoomAddress(next)));
}

/** @param {State} state */
function diffControls(state) {
  const sizesChange = state.width === "change";
  return [
    choices("Width", [
      ["By size", addressWith({ width: "" }), !sizesChange],
      ["By change", addressWith({ width: "change" }), sizesChange],
    ]),
    element("div.legend", {},
      [["grew", "▲ grew"], ["shrank", "▼ shrank"], ["new", "new"], ["gone", "gone"]]
        .map(([kind, text]) => element(`span.change.${kind}`, {}, text))),
  ];
}

/** The page opens on this graph, so the notes must be in sight here too. */
function noteStrip() {
  const [first, ...others] = report.notes;
  return first && element("a.notes", { href: "#view=overview", title: first },
    others.length > 0 && `${report.notes.length} notes: `, first);
}

/** @type {(group: Group, state: State) => View} */
export function flameView(group, state) {
  const { tree, name, controls } = chooseStacks(group, state);
  const isUpsideDown = state.first === "callees";
  const root = rootFrame(tree, isUpsideDown ? "callers" : "callees", name);
  const zoomed = root.find(state.zoom);
  const search = state.filter.trim() ? new Search(root, frameTest(state.filter)) : null;

  const bars = [
    groupToolbar(group, state, controls,
      !name && choices("Order", [
        ["Callers first", addressWith({ first: "", zoom: [] }), !isUpsideDown],
        ["Callees first", addressWith({ first: "callees", zoom: [] }), isUpsideDown],
      ]),
      report.isDiff && diffControls(state),
      search && searchControls(search, zoomed),
      warning(zoomed.depth < state.zoom.length
        && `There is no ${state.zoom[zoomed.depth]} under ${frameName(zoomed)}`)),
    name && functionBar(group, state, name, tree.column),
    graphGroups.includes(group) && noteStrip(),
  ];
  if (isZero(root.total.width))
    return { parts: [bars, element("p.empty", {}, tree.sizing === "change"
      ? "This figure is the same in every stack." : "This figure is zero in every stack.")] };

  // Nothing above the graph changes its height with the zoom or the selection,
  // or the graph would move under a finger that is tapping it.
  const details = element("div.details", {});
  const graph = flameGraph(zoomed, search, fixedElement("main").clientWidth, frame => {
    details.replaceChildren();
    append(details, frameDetails(frame));
    append(/** @type {Element} */ (details.firstChild),
           zoomed !== root && link("Zoom out", addressWith({ zoom: [] })));
  });
  const frame = scroller("flame", "Flame graph; use the arrow keys, Enter and Escape",
                         graph.element);
  frame.tabIndex = -1;

  const reveal = () => {
    const { offsetTop, offsetHeight } = graph.zoomedElement;
    if (offsetTop < frame.scrollTop
        || offsetTop + 2 * offsetHeight > frame.scrollTop + frame.clientHeight)
      frame.scrollTop = offsetTop - ROWS_ABOVE * offsetHeight;
  };
  /** @param {string} key */
  const move = key => key === "Escape" ? go(addressWith({ zoom: [] })) : graph.move(key);
  return { parts: [bars, details, frame], frame, reveal, focus: graph.focus, move };
}
