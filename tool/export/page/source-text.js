// The text of the source files, and what was counted on their lines.

import { withoutArguments } from "./cxx-names.js";
import { Counted, allGroups } from "./groups.js";
import { heaviest, remembered } from "./lists.js";
import { exact } from "./numbers.js";
import { names, readPart, sourceFiles } from "./report.js";

/** @import { Row } from "./groups.js" */
/** @import { Amount } from "./numbers.js" */
/** @import { Place, SourceFile } from "./report.js" */

/** What a row has counted on one line. */
export class Site extends Counted {
  /** @param {number[]} fields */
  constructor(fields) { super(allGroups[fields[5]], fields, 7); }
  /** The function that the line is in. */
  get function() { return names[this.fields[6]]; }
}

/** @typedef {{ count: Amount, heat: number, sites: Site[] }} LineCounts */

/** The text is an array by line number, with 0 for a line that is left out. */
export const sourceOf = remembered((/** @type {SourceFile} */ file) => {
  /** @type {[(string | 0)[], [number, number, number, ...number[][]][]]} */
  const [text, lines] = readPart("source", file.number);
  /** @type {Map<number, LineCounts>} */
  const counted = new Map(lines.map(([line, count, heat, ...sites]) =>
    [line, { count: exact(count), heat,
             sites: sites.map(fields => new Site(fields)) }]));
  return { text, counted };
});

/**
 * Return the lines on which ROW counted, in any context.
 * @type {(row: Row) => (Place & { site: Site })[]}
 */
export function sitesOf(row) {
  return sourceFiles.flatMap(file =>
    [...sourceOf(file).counted].flatMap(([line, { sites }]) => sites
      .filter(site => site.group === row.group && site.subject === row.subject)
      .map(site => ({ file, line, site }))));
}

/**
 * Return the lines from HEAD to where its braces balance: all their numbers, and
 * by each word the numbers of those that spell a call of it.
 */
const bodyOf = remembered((/** @type {Place} */ { file, line: head }) => {
  const text = file ? sourceOf(file).text : [], lines = [];
  /** @type {Map<string, number[]>} */
  const spellings = new Map();
  for (let line = head, depth = 0; typeof text[line] === "string"; line++) {
    const code = String(text[line]);
    lines.push(line);
    for (const word of new Set(code.replace(line === head ? /^[^{]*/ : /^\s*(\/\/|\/?\* ).*/, "")
      .match(/\b\w+(?=\s*[(<])/g)))
      spellings.set(word, [...spellings.get(word) ?? [], line]);
    depth += code.split("{").length - code.split("}").length;
    // Under #if, braces may never balance.
    if ((depth <= 0 && code.includes("}")) || code === "}")
      break;
  }
  return { lines, spellings };
});

/**
 * Return the word by which source calls the function NAME.
 * @param {string} name
 */
export function calledWord(name) {
  return /(\w+)(?: ?\(.*)?$/.exec(withoutArguments(name))?.[1] ?? "";
}

/**
 * Return the lines of the function at HEAD that spell a call of CALLEE.
 * @type {(head: Place, callee: string) => number[]}
 */
export function spelledCalls(head, callee) {
  return bodyOf(head).spellings.get(calledWord(callee)) ?? [];
}

/**
 * Stacks do not record where a call stands.  So return the busiest line of the
 * function at HEAD that counts calls of CALLEE, or else that spells such a call.
 * @type {(head: Place, callee: string) => Place | undefined}
 */
export function findCall(head, callee) {
  const { file } = head;
  if (!file)
    return undefined;
  const { counted } = sourceOf(file), { lines } = bodyOf(head);
  const calls = (/** @type {number} */ line) => counted.get(line)?.sites.find(
    site => site.group.countsUses && site.name === callee)?.count ?? 0;
  const spelled = spelledCalls(head, callee);

  if (lines.some(line => calls(line) > 0))
    return { file, line: heaviest(lines, calls) };
  return spelled.length === 0 ? undefined
    : { file, line: heaviest(spelled, line => counted.get(line)?.count ?? 0) };
}
