// The table of source files.

import { sourceAddress } from "./address.js";
import { element, faint, nothingMatches, shareBar, toolbar, warning } from "./elements.js";
import { matchingFiles } from "./filter.js";
import { gridView, parseSort, sortMenu } from "./grid.js";
import { heaviest, sortedBy, sumOf } from "./lists.js";
import { countText, fraction, plural, shareText } from "./numbers.js";
import { sourceFiles } from "./report.js";

/** @import { State } from "./address.js" */
/** @import { View } from "./elements.js" */
/** @import { GridColumn } from "./grid.js" */
/** @import { SourceFile } from "./report.js" */

/** @typedef {Pick<SourceFile, "linesCounted" | "linesRun">} Lines */
/**
 * A file, or the total.
 * @typedef {Lines & Pick<SourceFile, "instructions"> & { file?: SourceFile }} Item
 */

/**
 * Return how many lines of FILES are counted, and have run.
 * @type {(files: SourceFile[]) => Lines}
 */
export function linesRun(files) {
  return { linesCounted: files.reduce((sum, file) => sum + file.linesCounted, 0),
           linesRun: files.reduce((sum, file) => sum + file.linesRun, 0) };
}

/** @param {Lines} lines */
export function linesRunText({ linesRun, linesCounted }) {
  return linesCounted > 0
    && `${shareText(linesRun, linesCounted)} of ${plural(linesCounted, "line")} ran`;
}

/** @type {(name: string, valueOf: (item: Item) => number) => GridColumn<Item>} */
function lineColumn(name, valueOf) {
  return { name, heading: name, width: 9,
           key: item => item.linesCounted > 0 ? valueOf(item) : null,
           cell: ({ item }) => item.linesCounted > 0 && countText(valueOf(item)) };
}

/** @type {GridColumn<Item>[]} */
const LINE_COLUMNS = [
  { name: "run", heading: "lines run", width: 10,
    key: item => item.linesCounted > 0 ? fraction(item.linesRun, item.linesCounted) : null,
    cell: ({ item }) => item.linesCounted > 0 && shareBar(item.linesRun, item.linesCounted) },
  lineColumn("lines", item => item.linesCounted),
  lineColumn("never", item => item.linesCounted - item.linesRun),
];

const allInstructions = sumOf(sourceFiles, file => file.instructions);

/** @type {GridColumn<Item>[]} */
const COST_COLUMNS = [
  { name: "instructions", heading: "instructions", width: countText(allInstructions).length,
    key: item => item.instructions, cell: ({ item }) => countText(item.instructions) },
  { name: "share", heading: "share", width: 8,
    cell: ({ item }) => shareBar(item.instructions, allInstructions) },
];

/** @returns {GridColumn<Item>[]} */
function fileColumns() {
  return [
    { name: "name", heading: "file", isText: true, width: 30,
      key: ({ file }) => file?.name ?? null,
      cell: ({ item: { file }, remark }) => !file ? ["total", faint(remark)] : [
        element("a", { href: sourceAddress({ file, line: 0 }) }, file.name),
        warning(file.trouble && ` ${file.trouble}`)] },
    ...allInstructions > 0 ? COST_COLUMNS : [],
    { name: "hottest", heading: "hottest line", key: ({ file }) => file?.greatest ?? null,
      width: countText(heaviest(sourceFiles, file => file.greatest).greatest).length,
      cell: ({ item: { file } }) => file && countText(file.greatest) },
    ...sourceFiles.some(file => file.linesCounted > 0) ? LINE_COLUMNS : [],
  ];
}

/** @type {(state: State) => View} */
export function filesView(state) {
  const matches = matchingFiles(state.filter), columns = fileColumns();
  const sort = parseSort(state.sort, columns, allInstructions > 0 ? "-instructions" : "-hottest");
  const bar = toolbar("source", sortMenu(columns, sort),
                      warning(state.file && `The report has no file ${state.file}`));
  if (matches.length === 0)
    return { parts: [bar, nothingMatches("file", state.filter)] };

  /** @type {Item[]} */
  const items = matches.map(file => ({ ...file, file }));
  return gridView({
    bar, label: "Files", columns, sort,
    total: { item: { ...linesRun(matches),
                     instructions: sumOf(matches, file => file.instructions) },
             kind: "total", remark: ` of ${plural(matches.length, "file")}` },
    entries: sortedBy(items, sort.key, sort.direction).map(item => ({ item })),
  });
}
