// What is written beside a line of source.

import { tableAddress } from "./address.js";
import { element } from "./elements.js";
import { FLAGS, figureText, instructions, isIdle, outside } from "./groups.js";
import { groupedBy, present, sortedBy, sumOf } from "./lists.js";
import { compareNumbers, countText, isZero, shareText } from "./numbers.js";
import { shortName } from "./report.js";

/** @import { Column, Figures, Group } from "./groups.js" */
/** @import { Amount } from "./numbers.js" */
/** @import { LineCounts, Site } from "./source-text.js" */

/**
 * @typedef {object} Phrase
 * @property {string} text
 * @property {"label" | "warning"} [kind]
 * @property {[Group, string]} [link] A name in the table of a group.
 * @property {string} [title]
 * @property {string} [href] Or any other address.
 */
/** @typedef {Phrase[]} Note */

const WAYS_SHOWN = 4;
// The spaces that source.css leaves before a phrase.
const PHRASE_GAP = 2;

/**
 * The ways of a branch, the targets of a call, or the keys of a tally.
 * @type {(sites: Site[]) => Note}
 */
function choiceNote(sites) {
  const { group, family, familyCount } = sites[0];
  const ways = sortedBy(sites, site => site.count, "descending");
  const others = ways.splice(WAYS_SHOWN);
  /** @type {(site: Site) => Phrase} */
  const way = site => isZero(site.count)
    ? { text: `${site.nameInFamily} never`, kind: "warning" }
    : { text: `${site.nameInFamily} ${countText(site.count)} `
              + `(${shareText(site.count, familyCount)})` };

  return present([
    { text: group.isByLine ? group.name : `${group.name} ${shortName(family)}`,
      kind: "label", link: [group, family] },
    ...ways.map(way),
    others.length > 0 && { text: `${others.length} more`, link: [group, family] },
    sites.some(site => site.has(FLAGS.isMispredicted))
      && { text: "expected, mostly wrong", kind: "warning" },
  ]);
}

/**
 * The table has the other figures.
 * @type {(column: Column, group: Group) => boolean}
 */
function isForSource(column, { rank }) {
  return column.isMean || column.hidesZero || column.name === "max"
    || column.index === rank.ownPart;
}

/**
 * The trips of a loop, or the time of a function.
 * @type {(site: Site, name: string, figures?: Figures) => Note}
 */
function figureNote(site, name, figures = site) {
  const { group } = site;
  const columns = new Set([group.rank, group.columns[0],
    ...group.shownColumns.filter(column => isForSource(column, group))]);

  return [
    { text: `${group.name} ${shortName(name)}`.trim(), kind: "label",
      link: [group, site.name] },
    ...[...columns].filter(column => figureText(figures, column)).map(column =>
      ({ text: `${column.heading} ${figureText(figures, column)}` })),
  ];
}

/**
 * The calls of one outside function, from all instances of a template.
 * @type {(sites: Site[]) => Note}
 */
function outsideNote(sites) {
  const [first] = sites;
  const figure = (/** @type {number} */ index) => sumOf(sites, site => site.figure(index) ?? 0);
  return figureNote(first, first.name,
                    { group: first.group, figure, count: figure(0), weight: figure(0) });
}

/**
 * The plain counts of one group.  One that equals LINE_COUNT is not repeated,
 * nor is the function in "function:variable".
 * @type {(sites: Site[], lineCount: Amount) => Note}
 */
function countNote(sites, lineCount) {
  const { group } = sites[0];
  return [
    { text: group.name, kind: "label" },
    ...sites.map(/** @returns {Phrase} */ site => ({
      text: shortName(site.name).replace(/^.*[^:]:(?=[A-Za-z_]\w*$)/, "")
        + (compareNumbers(site.count, lineCount) === 0 ? "" : ` ${countText(site.count)}`),
      link: [group, site.name] })),
  ];
}

/**
 * What is more than a count comes first.  What the margin says is left out.
 * @type {(counts: LineCounts) => Note[]}
 */
export function lineNotes({ count, sites }) {
  if (sites.every(isIdle))
    return [];

  const ways = [], figures = [], calls = [], counts = [];
  for (const site of sites) {
    const { group } = site;
    const isNamed = !group.isByLine && (!site.has(FLAGS.isItsFunction)
      || sites.some(other => other !== site && other.group === group));
    const isPlainCount = group.shownColumns.length === 1;

    if (group.hasChoices && site.family)
      ways.push(site);
    else if (group === instructions || (group.isByLine ? isZero(site.count) : isIdle(site)))
      continue;
    else if (group === outside)
      calls.push(site);
    // With `cost`, the margin does not say how often a line ran.
    else if (!isPlainCount || (instructions && !isNamed))
      figures.push(figureNote(site, isNamed ? site.name : ""));
    else if (isNamed || (!group.isByLine && compareNumbers(site.count, count) !== 0))
      counts.push(site);
  }
  return [
    ...groupedBy(ways, site => `${site.group.name} ${site.family}`).map(choiceNote),
    ...figures,
    ...groupedBy(calls, site => site.subject).map(outsideNote),
    ...groupedBy(counts, site => site.group).map(list => countNote(list, count)),
  ];
}

/**
 * Return the phrases of NOTES in rows of WIDTH characters.  A note is broken
 * only if it is too long for a row of its own.
 * @type {(notes: Note[], width: number) => Phrase[][]}
 */
export function wrapNotes(notes, width) {
  const lengthOf = (/** @type {Phrase} */ phrase) => phrase.text.length + PHRASE_GAP;
  /** @type {Phrase[][]} */
  const rows = [];
  let room = 0;
  for (const note of notes) {
    if (note.reduce((length, phrase) => length + lengthOf(phrase), 0) > room)
      room = 0;
    for (const phrase of note) {
      if (lengthOf(phrase) > room) {
        rows.push([]);
        room = width;
      }
      rows[rows.length - 1].push(phrase);
      room -= lengthOf(phrase);
    }
  }
  return rows;
}

/** @param {Phrase} phrase */
export function phraseElement({ text, kind, title, link, href = link && tableAddress(...link) }) {
  return element(href ? "a" : "span", { class: kind, title, href }, text);
}
