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
 * Return the numbers of the lines from HEAD to where its braces balance.
 * @type {(file: SourceFile, head: number) => number[]}
 */
function bodyLines(file, head) {
  const { text } = sourceOf(file), lines = [];
  for (let line = head, depth = 0; typeof text[line] === "string"; line++) {
    const code = String(text[line]);
    lines.push(line);
    depth += code.split("{").length - code.split("}").length;
    if (depth <= 0 && code.includes("}"))
      break;
  }
  return lines;
}

/**
 * Stacks do not record where a call stands.  So return the busiest line of the
 * function at HEAD that counts calls of CALLEE, or else that spells such a call.
 * @type {(head: Place, callee: string) => Place | undefined}
 */
export function findCall({ file, line: head }, callee) {
  if (!file)
    return undefined;
  const { text, counted } = sourceOf(file), body = bodyLines(file, head);
  const calls = (/** @type {number} */ line) => counted.get(line)?.sites.find(
    site => site.group.countsUses && site.name === callee)?.count ?? 0;
  const word = /(\w+)(?: ?\(.*)?$/.exec(withoutArguments(callee))?.[1];
  const call = new RegExp(`\\b${word}\\s*[(<]`);
  const spelled = body.filter(line => word && call.test(
    String(text[line]).replace(line === head ? /^[^{]*/ : /^\s*(\/\/|\/?\* ).*/, "")));

  if (body.some(line => calls(line) > 0))
    return { file, line: heaviest(body, calls) };
  return spelled.length === 0 ? undefined
    : { file, line: heaviest(spelled, line => counted.get(line)?.count ?? 0) };
}
