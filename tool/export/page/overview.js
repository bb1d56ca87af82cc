// What ran, the notes, and the hottest rows of each group; in a diff, those
// that changed most.

import { addressOf, sourceAddress, tableAddress } from "./address.js";
import { changeOf, changeText, step, stepText, trend } from "./change-text.js";
import { element, faint, nothingMatches, scroller, shareItem, warning } from "./elements.js";
import { linesRun, linesRunText } from "./files.js";
import { matchingRows } from "./filter.js";
import { caveat } from "./group-bar.js";
import { figureText, groups, hasStacks, heap, instructions, isIdle, outside, usualFlameColumn,
         wholeOf } from "./groups.js";
import { present } from "./lists.js";
import { compareNumbers, isZero, magnitude, plural } from "./numbers.js";
import { report, sourceFiles } from "./report.js";
import { rowLabel, summaryAddress } from "./row-cells.js";
import { totalOf } from "./sums.js";

/** @import { State } from "./address.js" */
/** @import { View } from "./elements.js" */
/** @import { Group, Row } from "./groups.js" */
/** @import { Sum } from "./sums.js" */

const HOTTEST_ROWS = 5;
const OPEN_NOTES = 4;

/** @param {Row} row */
function heat(row) {
  return report.isDiff ? magnitude(step(changeOf(row, row.group.rank))) : row.weight;
}

/** @param {Row[]} rows */
function hottestRows(rows) {
  /** @type {Row[]} */
  const hottest = [];
  for (const row of rows)
    if (!(report.isDiff ? isZero(heat(row)) : isIdle(row))
        && (hottest.length < HOTTEST_ROWS || heat(row) > heat(hottest[HOTTEST_ROWS - 1]))) {
      hottest.push(row);
      hottest.sort((a, b) => compareNumbers(heat(b), heat(a)));
      hottest.splice(HOTTEST_ROWS);
    }
  return hottest;
}

/** @type {(row: Row, total: Sum) => HTMLElement} */
function hotRow(row, total) {
  const { group } = row, change = changeOf(row, group.rank);
  const href = ([instructions, outside, heap].includes(group) && summaryAddress(row))
    || (row.file ? sourceAddress(row) : tableAddress(group, row.name));
  const label = element("a.name.label", { title: row.fullName, href }, rowLabel(row));
  return report.isDiff
    ? element("li", {}, label, element("span", {}, stepText(change, group.rank)), trend(change))
    : shareItem(label, figureText(row, group.rank), row.weight, wholeOf(group, total.weight));
}

/** @param {Sum} total */
function totalText(total) {
  const { group } = total, { rank } = group;
  const needsHeading = group === heap || group === outside
    || (rank.index > 0 && rank.unit === "number");
  if (!rank.addsUp)
    return "";
  return (report.isDiff ? changeText(changeOf(total, rank), rank)
          : (total.isBound ? "at least " : "") + figureText(total, rank))
    + (needsHeading ? ` ${rank.heading}` : "");
}

/** @type {(group: Group, filter: string) => HTMLElement | null} */
function groupCard(group, filter) {
  const rows = matchingRows(group, filter), hottest = hottestRows(rows);
  const total = totalOf(group, rows);
  /** @type {(text: string, flame: string) => HTMLElement} */
  const link = (text, flame) =>
    element("a", { href: addressOf({ view: group.name, filter, flame }) }, text);

  return rows.length === 0 ? null : element("section.card", {},
    element("h2", {}, group.name, faint(totalText(total))),
    hottest.length > 0 ? element("ol", {}, hottest.map(row => hotRow(row, total)))
      : element("p.faint", {}, report.isDiff ? "No changes." : "Every row is zero."),
    caveat(group),
    element("footer", {}, link(plural(rows.length, "row"), ""),
            hasStacks(group) && link("Flame graph", usualFlameColumn(group).name)));
}

function noteList() {
  const notes = report.notes.map(note => element("p", {}, note));
  const others = notes.splice(OPEN_NOTES);
  return notes.length > 0 && element("div.notes", { role: "note" }, notes,
    others.length > 0 && element("details", {},
      element("summary", {}, plural(others.length, "more note")), others));
}

/** @type {(state: State) => View} */
export function overviewView({ view, filter }) {
  const cards = present(groups.map(group => groupCard(group, filter)));
  const started = report.started > 0 && new Date(report.started)
    .toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "long" });

  const frame = scroller("overview", "Overview",
    element("h1", {}, report.program || "Report", report.isDiff && ": what changed"),
    element("p.faint", {},
      present([started, plural(report.processes, "process", "processes"),
               linesRunText(linesRun(sourceFiles))]).join(" · ")),
    view !== "overview" && element("p", {}, warning(`The report has no view ${view}`)),
    noteList(),
    cards.length > 0 ? element("div.cards", {}, cards)
    : groups.length > 0 ? nothingMatches("row", filter)
    : element("p.empty", {}, "The report has no rows."));
  return { parts: frame, frame };
}
