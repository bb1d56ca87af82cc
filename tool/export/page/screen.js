// Draws the view that the address names, and keeps the reader's place: the
// scroll position and the focus, for each entry of the history.

import { addressOf, addressWith, currentState, graphGroups } from "./address.js";
import { changedRows, changesView } from "./changes.js";
import { append, element, faint, fixedElement } from "./elements.js";
import { filesView } from "./files.js";
import { matchingFiles, matchingRows } from "./filter.js";
import { flameView } from "./flame.js";
import { functionView } from "./function.js";
import { groupCalled, groups, hasStacks, usualFlameColumn } from "./groups.js";
import { present } from "./lists.js";
import { countText } from "./numbers.js";
import { overviewView } from "./overview.js";
import { report, sourceFiles } from "./report.js";
import { sourceView } from "./source.js";
import { tableView } from "./table.js";

/** @import { State } from "./address.js" */
/** @import { View } from "./elements.js" */

/** @typedef {{ position: number, left: number, focus: string }} ReadersPlace */

const main = fixedElement("main");
export const filterBox = /** @type {HTMLInputElement} */ (fixedElement("#filter"));
export const dialog = /** @type {HTMLDialogElement} */ (fixedElement("dialog"));

/**
 * By the number of an entry of the history.
 * @type {Map<number, ReadersPlace>}
 */
const places = new Map();

/**
 * What was drawn last.
 * @type {{ state: State, entry: number, view: View } | undefined}
 */
export let shown;

/** @type {(state: State) => View} */
function viewOf(state) {
  const group = groupCalled(state.view);
  if (group && hasStacks(group) && (state.flame || state.function))
    return (state.flame ? flameView : functionView)(group, state);
  if (group)
    return (report.isDiff ? changesView : tableView)(group, state);
  if (state.view !== "source" || sourceFiles.length === 0)
    return overviewView(state);
  const file = sourceFiles.find(({ name, shortName }) =>
    state.file === name || state.file === shortName);
  return file ? sourceView(file, state) : filesView(state);
}

/**
 * Each link has the number of rows that the filter leaves there.
 * @param {State} state
 */
function drawNavigation({ view, filter }) {
  /** @type {(name: string, count?: number, flame?: string) => HTMLElement} */
  const link = (name, count, flame = "") => element(count === 0 ? "a.faint" : "a", {
    href: addressOf({ view: name, filter, flame }), "data-key": `view ${name}`,
    "aria-current": name === view && "page",
  }, name, count !== undefined && faint(` ${countText(count)}`));
  const navigation = fixedElement("nav"), { scrollLeft } = navigation;

  navigation.replaceChildren(link("overview"), ...groups.map(group => {
    const rows = matchingRows(group, filter);
    return link(group.name, (report.isDiff ? changedRows(rows, group.rank) : rows).length,
                graphGroups.includes(group) ? usualFlameColumn(group).name : "");
  }));
  if (sourceFiles.length > 0)
    navigation.append(link("source", matchingFiles(filter).length));
  navigation.scrollLeft = scrollLeft;
  const current = navigation.querySelector("[aria-current]");
  if (view !== shown?.state.view && current instanceof HTMLElement)
    navigation.scrollLeft = current.offsetLeft - navigation.clientWidth / 3;
}

/** @type {(view: View) => ReadersPlace} */
function placeIn({ frame, position }) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  return { position: position?.() ?? frame?.scrollTop ?? 0, left: frame?.scrollLeft ?? 0,
           focus: focused.closest(".frames") ? "zoomed frame" : focused.dataset.key ?? "" };
}

/** @type {(view: View, place: Omit<ReadersPlace, "focus">) => void} */
function scrollTo(view, { position, left }) {
  view.frame?.scrollTo(left, view.scrollTo ? 0 : position);
  view.scrollTo?.(position);
}

export function focusView() {
  if (shown?.view.focus)
    shown.view.focus();
  else
    shown?.view.frame?.focus();
}

/** @type {(view: View, key: string) => void} */
function restoreFocus(view, key) {
  view.prepareFocus?.(key);
  const same = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (same instanceof HTMLElement)
    same.focus({ preventScroll: true });
  else
    focusView();
}

/**
 * Return true if A and B list the same things, and only point at other ones.
 * @type {(a: State, b: State) => boolean}
 */
function listsTheSame(a, b) {
  const pointers = { line: "", zoom: [], row: "" };
  return addressOf({ ...a, ...pointers }) === addressOf({ ...b, ...pointers });
}

/**
 * Return the number of the present entry of the history.
 * @param {State} state
 * @returns {number}
 */
function historyEntry(state) {
  if (!history.state) {
    const opensDialog = shown && !shown.state.row && listsTheSame(state, shown.state);
    history.replaceState({ entry: Math.random(), opensDialog }, "");
  }
  return history.state.entry;
}

/** Closing a dialog undoes its opening, so that Back does not open it again. */
export function closeDialog() {
  if (history.state?.opensDialog)
    history.back();
  else
    location.replace(addressWith({ row: "" }));
}

/**
 * Back, and a change of the window, return to where the reader was.  A link
 * that is followed shows what it names, and moves as little as it can.
 * @param {"follow" | "return"} cause
 */
export function draw(cause) {
  const state = currentState(), entry = historyEntry(state), before = shown;
  const last = before && placeIn(before.view), focused = document.activeElement;
  if (before && last)
    places.set(before.entry, last);

  if (filterBox.value !== state.filter)
    filterBox.value = state.filter;
  document.title = present([state.function || state.file || state.view, report.program,
                            "dyncount"]).join(" · ");
  dialog.close();
  drawNavigation(state);
  const view = viewOf(state);
  main.replaceChildren();
  append(main, view.parts);
  shown = { state, entry, view };

  const isLike = before && listsTheSame(state, before.state);
  const known = entry !== before?.entry || isLike ? places.get(entry) : undefined;
  const place = known ?? (isLike && last || { position: 0, left: 0 });
  // In another list, the item of the same number is another thing.
  const keptFocus = last && (isLike || !last.focus.startsWith("item ")) ? last.focus : "";
  scrollTo(view, place);
  if (before && focused !== filterBox)
    restoreFocus(view, known?.focus ?? keptFocus);
  if (!known || cause === "follow")
    view.reveal?.();
  if (view.dialog) {
    dialog.replaceChildren(view.dialog);
    dialog.showModal();
  }
  fixedElement("#announcement").textContent
    = main.querySelector(".empty, .found, .total > div")?.textContent ?? "";
}
