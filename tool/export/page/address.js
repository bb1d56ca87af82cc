// The address holds all that says what is shown:
//
//   #view=loops&filter=parse&sort=-max
//   #view=calls&flame=count&first=callees&zoom=malloc&zoom=parse
//   #view=instructions&function=parse
//   #view=source&file=lexer.c&line=12

import { exactFilter } from "./filter.js";
import { groups, hasStacks, heap, instructions, usualFlameColumn } from "./groups.js";
import { present } from "./lists.js";
import { placeText, report } from "./report.js";

/** @import { Group, Row } from "./groups.js" */
/** @import { Place } from "./report.js" */

const BLANK = {
  view: "",      // "overview", "source" or a group.
  function: "",  // The function that a summary or a flame graph is about.
  flame: "",     // The figure of the flame graph, if that is what is shown.
  figure: "",    // The figure of a summary, or of a table of changes.
  first: "",     // "callees" turns the graph upside down.
  width: "",     // "change" sizes the frames of a diff by how much they changed.
  zoom: /** @type {string[]} */ ([]),
  file: "",
  line: "",
  filter: "",
  only: "",      // Which rows: "zero", "threads", or "all" in a diff.
  sort: "",
  row: "",       // The row whose dialog is open.
};

/** @typedef {typeof BLANK} State */

/**
 * The groups whose links lead to their flame graphs.  The page opens on the
 * first that is not empty.  As in the text format, a report leads with the heap.
 */
export const graphGroups
  = present(report.isDiff ? [instructions, heap] : [heap, instructions]).filter(hasStacks);
if (report.isDiff && graphGroups.length === 0)
  graphGroups.push(...groups.filter(hasStacks).slice(0, 1));
const firstGroup
  = graphGroups.find(({ rows }) => report.isDiff || rows.some(row => row.weight > 0));

/** @param {Partial<State>} state */
export function addressOf(state) {
  const fields = new URLSearchParams();
  for (const [name, value] of Object.entries({ ...BLANK, ...state }))
    for (const part of [value].flat())
      if (part || name === "zoom")
        fields.append(name, part);
  return "#" + fields;
}

// Browsers are slow to change the address, and refuse to do so very often.  So
// while a filter is typed, the address follows only in the pauses.
const PAUSE_MILLISECONDS = 400;
let typedAddress = "", pauseTimer = 0, isTyping = false;

/** @returns {State} */
export function currentState() {
  const fields = new URLSearchParams((typedAddress || location.hash).slice(1));
  const opening = fields.has("view") ? {} : firstGroup
    ? { view: firstGroup.name, flame: usualFlameColumn(firstGroup).name }
    : { view: "overview" };
  return { ...BLANK, ...opening, ...Object.fromEntries(fields),
           zoom: fields.getAll("zoom") };
}

/**
 * Return the present address with CHANGES.
 * @param {Partial<State>} changes
 */
export function addressWith(changes) {
  return addressOf({ ...currentState(), ...changes });
}

/** Call this when the browser has gone to another address. */
export function forgetTyping() {
  clearTimeout(pauseTimer);
  typedAddress = "";
  isTyping = false;
}

function storeTypedAddress() {
  if (typedAddress)
    history.replaceState(history.state, "", typedAddress);
  typedAddress = "";
}

/** Make what is typed from now on another step for Back. */
export function finishTyping() {
  storeTypedAddress();
  forgetTyping();
}

/**
 * A whole filter is one step for Back.  Mending a letter at once belongs to
 * that step, but replacing the filter does not.
 * @param {string} filter
 */
export function setTypedFilter(filter) {
  const before = currentState().filter;
  if (!filter.startsWith(before)
      && !(typedAddress && filter === before.slice(0, -1)))
    finishTyping();

  const address = addressWith({ filter });
  if (!isTyping)
    history.pushState(null, "", address);
  isTyping = true;
  typedAddress = address;
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(storeTypedAddress, PAUSE_MILLISECONDS);
}

/**
 * Go to ADDRESS.  If it is the present one, what it names is shown again.
 * @param {string} address
 */
export function go(address) {
  finishTyping();
  location.hash = address;
  dispatchEvent(new Event("follow"));
}

/** @param {Place} place */
export function sourceAddress({ file, line }) {
  return addressOf({ view: "source", file: file?.shortName ?? "",
                     line: line ? String(line) : "" });
}

/** @type {(group: Group, name: string) => string} */
export function tableAddress(group, name) {
  return addressOf({ view: group.name, filter: exactFilter(name) });
}

/**
 * Return what an address calls ROW.
 * @param {Row} row
 */
export function rowKey(row) {
  return `${row.label} ${placeText(row)}`.trim();
}
