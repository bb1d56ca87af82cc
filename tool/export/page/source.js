// One file of source, with its counts in the margin and notes beside it.

import { go, sourceAddress, tableAddress } from "./address.js";
import { costNotes } from "./cost-notes.js";
import { button, element, faint, fixedElement, link, nothingMatches, scroller, toolbar,
         warning } from "./elements.js";
import { linesRunText } from "./files.js";
import { textTest } from "./filter.js";
import { instructions } from "./groups.js";
import { lineNotes, phraseElement, wrapNotes } from "./line-notes.js";
import { heaviest, remembered } from "./lists.js";
import { LongList } from "./long-list.js";
import { countText, isZero } from "./numbers.js";
import { report } from "./report.js";
import { summaryAddress } from "./row-cells.js";
import { sourceOf } from "./source-text.js";

/** @import { State } from "./address.js" */
/** @import { Child, View } from "./elements.js" */
/** @import { Note, Phrase } from "./line-notes.js" */
/** @import { SourceFile } from "./report.js" */
/** @import { LineCounts } from "./source-text.js" */

/** @typedef {{ number: number, text: string, counts?: LineCounts, notes: Note[] }} Line */
/**
 * An item of the list: a line, more of its notes, or the gap before it.
 * @typedef {{ line: Line, kind: "code" | "notes" | "gap", phrases?: Phrase[] }} Item
 */

// With less room than this, notes go below their line.
const WIDE_CHARACTERS = 110;
const NOTES_SHARE = 0.42;
const DEEP_INDENTATION = 8;
const HEAT_LEVELS = 5;

function charactersAcross() {
  const ruler = element("code.unseen", {}, "0".repeat(100));
  const main = fixedElement("main");
  main.append(ruler);
  const count = Math.floor(100 * main.clientWidth / ruler.scrollWidth);
  ruler.remove();
  return count;
}

/**
 * Return the site that says how often a line ran, if there is one.
 * @param {Line} line
 */
function executions({ counts }) {
  const siteIn = (/** @type {string} */ name) =>
    counts?.sites.find(site => site.group.name === name);
  return siteIn("lines") ?? siteIn("functions");
}

/** @param {Line} line */
function neverRan(line) {
  const site = executions(line);
  return site !== undefined && line.counts?.heat === 0
    && line.counts.sites.every(other => other.group !== site.group || isZero(other.count));
}

/** @param {Line} line */
function marginText(line) {
  const { counts } = line;
  return neverRan(line) ? "never"
    : counts && !(instructions && isZero(counts.count)) ? countText(counts.count) : "";
}

/**
 * With `cost`, a count leads to the function that ran most of it.
 * @param {Line} line
 */
function marginAddress(line) {
  const costs = line.counts?.sites.filter(site => site.group === instructions) ?? [];
  const site = costs.length > 0 ? heaviest(costs, site => site.count) : executions(line);
  const row = costs.length > 0 && site?.group.rows.find(row => row.subject === site.subject);
  return (row && summaryAddress(row)) || (site && tableAddress(site.group, site.name));
}

/**
 * Return the lines that the page has of a file, or has counts for.
 * @type {(file: SourceFile) => Line[]}
 */
const linesOf = remembered(file => {
  const { text, counted } = sourceOf(file), costs = costNotes(file);
  const numbers = [...text.keys()].filter(number => text[number] !== 0)
    .concat([...counted.keys()].filter(number => number >= text.length));
  return numbers.map(number => {
    const counts = counted.get(number);
    return { number, counts, text: text[number] || "",
             notes: [...costs.get(number) ?? [], ...counts ? lineNotes(counts) : []] };
  });
});

/** @type {(file: SourceFile, filter: string) => Line[]} */
function matchingLines(file, filter) {
  const test = textTest(filter);
  return filter.trim() === "" ? linesOf(file) : linesOf(file).filter(line => {
    const texts = [marginText(line), line.text.trim(),
                   ...line.notes.flat().map(({ text }) => text)];
    return test(texts.join(" "), () => texts);
  });
}

/**
 * Notes start below a line that is longer than CODE_WIDTH.
 * @type {(lines: Line[], codeWidth: number, notesWidth: number) => Item[]}
 */
function sourceItems(lines, codeWidth, notesWidth) {
  /** @type {Item[]} */
  const items = [];
  lines.forEach((line, index) => {
    const rows = wrapNotes(line.notes, notesWidth);
    if (index > 0 && lines[index - 1].number !== line.number - 1)
      items.push({ line, kind: "gap" });
    items.push({ line, kind: "code",
                 phrases: line.text.length < codeWidth ? rows.shift() : undefined });
    for (const phrases of rows)
      items.push({ line, kind: "notes", phrases });
  });
  return items;
}

/** @type {(file: SourceFile, number: number) => string | undefined} */
function aliasText(file, number) {
  const alias = file.aliases.get(number);
  return alias && `#line ${alias.name}:${alias.line}`;
}

/** @type {(file: SourceFile, item: Item, chosen: number) => HTMLElement} */
function sourceItem(file, { line, kind, phrases }, chosen) {
  if (kind === "gap")
    return element("div.line.gap", {});
  const isCode = kind === "code", alias = aliasText(file, line.number);
  const count = marginText(line), href = count && marginAddress(line);
  const shade = neverRan(line) ? ".never" : line.counts ? `.heat${line.counts.heat}` : "";
  return element(`div.line${shade}${isCode ? "" : ".continued"}`,
    { "aria-current": isCode && line.number === chosen && "location" },
    element("span.margin", {},
      element("span.count", {}, isCode && (href ? element("a", { href }, count) : count)),
      isCode && element("a.number",
        { href: sourceAddress({ file, line: line.number }), title: alias }, `${line.number}`)),
    element("code", {}, isCode && line.text),
    phrases && element("span.line-notes", {}, phrases.map(phraseElement)));
}

/**
 * The row that leads to a line may have another number for it.
 * @type {(file: SourceFile, line: Line) => Line}
 */
function withAlias(file, line) {
  const text = aliasText(file, line.number);
  return text ? { ...line, notes: [[{ text, kind: "label" }], ...line.notes] } : line;
}

/** @param {Line[]} lines */
function legend(lines) {
  const swatch = (/** @type {string} */ kind) => element(`i.${kind}`, {});
  return element("div.legend", {},
    instructions && element("span", {}, "Counts are instructions"),
    lines.some(executions) && element("span", {}, swatch("never"), " never ran"),
    element("span", {}, "cold ",
      Array.from({ length: HEAT_LEVELS }, (_, i) => swatch(`heat${i + 1}`)),
      " hot, ×4 a shade"),
    !instructions && element("span", {}, swatch("uncounted"), " not counted"));
}

/** @param {SourceFile} file */
function lineBox(file) {
  const box = /** @type {HTMLInputElement} */ (element("input.go-to", {
    "aria-label": "Go to line", "aria-keyshortcuts": ":", placeholder: "Line (press :)",
    inputmode: "numeric", "data-key": "line",
  }));
  box.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && Number(box.value) > 0)
      go(sourceAddress({ file, line: Number(box.value) }));
  });
  return box;
}

/**
 * The ways to the hottest line, and to the next stretch that never ran.
 * @type {(file: SourceFile, readersLine: () => number) => Child}
 */
function sourceJumps(file, readersLine) {
  const counted = linesOf(file).filter(line => line.counts);
  const stretches = counted.filter((line, index) =>
    neverRan(line) && !(index > 0 && neverRan(counted[index - 1])));
  const addressOf = (/** @type {Line} */ line) => sourceAddress({ file, line: line.number });

  return [
    file.greatest > 0 && link("Hottest line",
      addressOf(heaviest(counted, line => line.counts?.count ?? 0))),
    stretches.length > 0 && button("Next never run", () => {
      const start = readersLine();
      go(addressOf(stretches.find(line => line.number > start) ?? stretches[0]));
    }),
    lineBox(file), counted.length > 0 && legend(counted),
  ];
}

/** @type {(file: SourceFile, asked: string) => Child} */
function lineComplaint(file, asked) {
  const number = Number(asked), { text } = sourceOf(file);
  if (!asked || linesOf(file).some(line => line.number === number))
    return null;
  return warning(text[number] === 0 && number > 0
    ? `The page leaves out line ${asked}, which is far from any count`
    : `There is no line ${asked}`);
}

/** @type {(file: SourceFile, state: State) => View} */
export function sourceView(file, state) {
  const chosen = Number(state.line), lines = matchingLines(file, state.filter);
  const across = charactersAcross(), isWide = across >= WIDE_CHARACTERS;
  const notesWidth = isWide ? Math.floor(across * NOTES_SHARE) : across - 4;
  const countWidth = Math.max(countText(file.greatest).length, "never".length);
  const marginWidth = countWidth + String(lines.at(-1)?.number).length + 4;
  const items = sourceItems(lines.map(line => line.number === chosen ? withAlias(file, line) : line),
                            across - marginWidth - notesWidth - 2, notesWidth);
  const frame = scroller(isWide ? "source.wide" : "source", file.name);
  const list = new LongList(frame, items.length,
                            index => sourceItem(file, items[index], chosen));

  /** Return the item of line NUMBER, or of the nearest after it. */
  const indexOf = (/** @type {number} */ number) => {
    const index = items.findIndex(({ line, kind }) => kind === "code" && line.number >= number);
    return index < 0 ? items.length - 1 : index;
  };
  const topLine = () => items[Math.round(list.top)]?.line.number ?? 0;
  const bar = toolbar(file.name,
    warning(file.trouble), lineComplaint(file, state.line), faint(linesRunText(file)),
    warning(report.joinsLines && "This JSON report has the counts of functions, not of lines"),
    sourceJumps(file, () => chosen && list.shows(indexOf(chosen)) ? chosen : topLine() - 1));
  if (lines.length === 0)
    return { parts: [bar, state.filter && nothingMatches("line", state.filter)] };

  frame.style.cssText = `--margin:${marginWidth}ch;--count:${countWidth}ch;`
    + `--notes:${notesWidth}ch;`
    + `--code:${heaviest(lines, line => line.text.length).text.length}ch`;
  frame.append(list.element);
  // On a phone, the indentation alone may fill the screen.
  const reveal = () => {
    const index = indexOf(chosen), indentation = items[index].line.text.search(/\S/);
    list.reveal(index);
    if (!isWide && indentation >= DEEP_INDENTATION)
      frame.scrollLeft = indentation * frame.offsetWidth / across;
  };
  return {
    parts: [bar, frame], frame, position: topLine,
    scrollTo: number => { list.top = indexOf(number); },
    reveal: () => chosen && reveal(),
    prepareFocus: key => list.prepareFocus(key),
  };
}
