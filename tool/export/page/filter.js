// What the filter keeps.  Its words are sought in the text that the page
// shows, in either case.  In quotes it must be a whole name, context or place,
// which may also be spelled out in full.

import { placeText, shortName, sourceFiles } from "./report.js";

/** @import { Group, Row } from "./groups.js" */

/**
 * Says whether the filter keeps what is SHOWN, or one of the whole texts that
 * PARTS returns.
 * @typedef {(shown: string, parts: () => string[]) => boolean} Test
 */

/** @type {(filter: string) => Test} */
export function textTest(filter) {
  const wanted = filter.trim().toLowerCase();
  if (/^".+"$/.test(wanted)) {
    const whole = wanted.slice(1, -1);
    return (shown, parts) => parts().some(part =>
      part.toLowerCase() === whole || shortName(part).toLowerCase() === whole);
  }
  const words = wanted.split(/\s+/);
  return shown => {
    const text = shown.toLowerCase();
    return words.every(word => text.includes(word));
  };
}

/**
 * Return the filter that keeps just what is called NAME.
 * @param {string} name
 */
export function exactFilter(name) {
  return `"${shortName(name)}"`;
}

/** @type {Map<Group, { filter: string, rows: Row[] }>} */
const lastMatches = new Map();

/**
 * The last result is kept, since a further letter can only narrow it.
 * @type {(group: Group, filter: string) => Row[]}
 */
export function matchingRows(group, filter) {
  if (filter.trim() === "")
    return group.rows;
  const last = lastMatches.get(group);
  if (last?.filter === filter)
    return last.rows;

  const narrows = last && filter.startsWith(last.filter) && !filter.includes('"');
  const test = textTest(filter);
  const rows = (narrows ? last.rows : group.rows).filter(row => test(
    `${row.label} ${shortName(row.family)} ${row.placeLabel}`,
    () => [row.name, row.fullName, row.frame, row.family, row.context, row.label,
           placeText(row), row.file?.shortName ?? ""]));
  lastMatches.set(group, { filter, rows });
  return rows;
}

/** @param {string} filter */
export function matchingFiles(filter) {
  const test = textTest(filter);
  return sourceFiles.filter(({ name, shortName }) =>
    test(name, () => [name, shortName]));
}

/** @type {(filter: string) => (name: string) => boolean} */
export function frameTest(filter) {
  const test = textTest(filter);
  return name => test(shortName(name), () => [name]);
}
