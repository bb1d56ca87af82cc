// What is written beside a line of source.

import { tableAddress } from "./address.js";
import { element } from "./elements.js";
import { FLAGS, figureText, isIdle } from "./groups.js";
import { groupedBy, present, sortedBy } from "./lists.js";
import { compareNumbers, countText, isZero, shareText } from "./numbers.js";
import { shortName } from "./report.js";

/** @import { Column, Group } from "./groups.js" */
/** @import { Amount } from "./numbers.js" */
/** @import { LineCounts, Site } from "./source-text.js" */

/**
 * @typedef {object} Phrase
 * @property {string} text
 * @property {"label" | "warning"} [kind]
 * @property {[Group, string]} [link] A name in the table of a group.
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
  return column.isMean || column.name === "max" || column.index === rank.ownPart;
}

/**
 * The trips of a loop, or the time of a function.
 * @type {(site: Site, name: string) => Note}
 */
function figureNote(site, name) {
  const { group } = site;
  const columns = new Set([group.rank, group.columns[0],
    ...group.shownColumns.filter(column => isForSource(column, group))]);

  return [
    { text: `${group.name} ${shortName(name)}`.trim(), kind: "label",
      link: [group, site.name] },
    ...[...columns].filter(column => figureText(site, column)).map(column =>
      ({ text: `${column.heading} ${figureText(site, column)}` })),
  ];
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

  const ways = [], figures = [], counts = [];
  for (const site of sites) {
    const { group } = site;
    const isNamed = !group.isByLine && (!site.has(FLAGS.isItsFunction)
      || sites.some(other => other !== site && other.group === group));
    const isPlainCount = group.shownColumns.every(column =>
      column.index === 0 || column.ownPart === 0);

    if (group.hasChoices && site.family)
      ways.push(site);
    else if (group.isByLine ? isZero(site.count) : isIdle(site))
      continue;
    else if (!isPlainCount)
      figures.push(figureNote(site, isNamed ? site.name : ""));
    else if (isNamed || (!group.isByLine && compareNumbers(site.count, count) !== 0))
      counts.push(site);
  }
  return [
    ...groupedBy(ways, site => `${site.group.name} ${site.family}`).map(choiceNote),
    ...figures,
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
export function phraseElement({ text, kind, link }) {
  return element(link ? "a" : "span",
                 { class: kind, href: link && tableAddress(...link) }, text);
}
