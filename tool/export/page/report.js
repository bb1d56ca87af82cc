// The parts of JSON that tool/export/html*.c write into the page, and what all
// of them refer to by number: names and files.  Number 0 is none.

import { exact } from "./numbers.js";

/** @import { Amount } from "./numbers.js" */

/**
 * Parse a part.  The caller states its type.
 * @type {(name: string, number?: number) => any}
 */
export function readPart(name, number = 0) {
  return JSON.parse(
    document.getElementById(`${name}-${number}`)?.textContent ?? "null");
}

/**
 * If it joins lines, all instructions of a function stand on its first.
 * @type {{ program: string | null, started: number, processes: number,
 *          byName: boolean, isDiff: boolean, joinsLines: boolean,
 *          notes: string[] }}
 */
export const report = readPart("report");

/**
 * A long C++ name comes with an abridged form.
 * @type {(string | [string, string])[]}
 */
const nameEntries = readPart("names");
export const names
  = nameEntries.map(entry => typeof entry === "string" ? entry : entry[0]);

/** @type {Map<string, string>} */
const shortNames = new Map();
{
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const entry of nameEntries)
    if (typeof entry !== "string") {
      const [name, short] = entry, use = (uses.get(short) ?? 0) + 1;
      uses.set(short, use);
      shortNames.set(name, use > 1 ? `${short} #${use}` : short);
    }
}

/**
 * Return NAME as the page shows it.  No two names are shown alike, so
 * addresses use this form too.
 * @param {string} name
 */
export function shortName(name) {
  return shortNames.get(name) ?? name;
}

/** @type {(name: string, text: string) => boolean} */
export function isCalled(name, text) {
  return name === text || shortName(name) === text;
}

/**
 * @typedef {object} SourceFile
 * @property {number} number
 * @property {string} name
 * @property {string} shortName As much of the name's end as tells it apart.
 * @property {string | null} trouble Why its text is missing or wrong.
 * @property {number} linesCounted
 * @property {number} linesRun
 * @property {Amount} greatest The count of its hottest line.
 * @property {Amount} instructions Those of all its lines.
 * @property {Map<number, { name: string, line: number }>} aliases What #line
 *   calls some of its lines.
 */
/** @typedef {{ file: SourceFile | undefined, line: number }} Place */

/**
 * @type {[string, string | null, number, number, number | string, number | string,
 *         [number, string, number][]][]}
 */
const fileEntries = readPart("files");

/** @type {SourceFile[]} */
export const sourceFiles = fileEntries.map((fields, index) => {
  const [name, trouble, linesCounted, linesRun, greatest, instructions, aliases] = fields;
  return { number: index + 1, name, shortName: name, trouble, linesCounted,
           linesRun, greatest: exact(greatest), instructions: exact(instructions),
           aliases: new Map(aliases.map(([real, name, line]) => [real, { name, line }])) };
});
{
  const endsOf = (/** @type {SourceFile} */ { name }) => name.split("/")
    .map((part, index, parts) => parts.slice(-1 - index).join("/"));
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const end of sourceFiles.flatMap(endsOf))
    uses.set(end, (uses.get(end) ?? 0) + 1);
  for (const file of sourceFiles)
    file.shortName = endsOf(file).find(end => uses.get(end) === 1) ?? file.name;
}

/** @type {(number: number) => SourceFile | undefined} */
export function fileAt(number) {
  return number > 0 ? sourceFiles[number - 1] : undefined;
}

/** @param {Place} place */
export function placeText({ file, line }) {
  return !file ? "" : line ? `${file.shortName}:${line}` : file.shortName;
}
