// The groups of the report, their columns and their rows.

import { sumOf } from "./lists.js";
import { add, exact, isZero, quotientText } from "./numbers.js";
import { fileAt, names, placeText, readPart, report, shortName } from "./report.js";

/** @import { Amount, Unit } from "./numbers.js" */

/**
 * A figure that each row of a group has.  The count comes first.
 * @typedef {object} Column
 * @property {number} index
 * @property {string} name
 * @property {string} heading Empty if it only serves to add up another.
 * @property {Unit} unit
 * @property {boolean} isMean It is shown divided by the count.
 * @property {boolean} hidesZero Zero means that it does not apply.
 * @property {string} divisor It is shown divided by this, for --per.
 * @property {boolean} addsUp
 * @property {number} ownPart The column whose sum counts nested scopes once.
 * @property {number} familyPart Likewise within a family.
 * @property {Column} [old] In a diff, the same figure of the old report.
 */
/**
 * @typedef {object} Group
 * @property {number} number
 * @property {string} name
 * @property {boolean} hasChoices Its families are the ways of one choice.
 * @property {boolean} isByLine
 * @property {boolean} countsUses Its sites lie in other functions.
 * @property {boolean} isPartial The command left out rows that nest.
 * @property {string} hiddenCount That of the rows which the command left out.
 * @property {Column[]} columns
 * @property {Column[]} shownColumns
 * @property {Column[]} flameColumns Those that samples have, if it has stacks.
 * @property {Column} rank
 * @property {Column} cost
 * @property {Row[]} rows
 */
/**
 * A row, or a sum of rows.
 * @typedef {object} Figures
 * @property {Group} group
 * @property {(index: number) => Amount | null} figure
 * @property {Amount} count
 * @property {Amount} weight Its figure in the column that ranks the rows.
 */

// As in html-rows.c.
export const FLAGS = { hasSeveralSites: 1, isMispredicted: 2, isItsFunction: 4,
                       hasThread: 8, isOverLimit: 16 };

/** What the rows of tables and of source lines have in common. */
export class Counted {
  /**
   * @param {Group} group
   * @param {number[]} fields Amounts among them may be strings.
   * @param {number} firstFigure
   */
  constructor(group, fields, firstFigure) {
    this.group = group;
    this.fields = fields;
    this.firstFigure = firstFigure;
  }
  /** @param {number} flag */
  has(flag) { return (this.fields[0] & flag) !== 0; }
  get name() { return names[this.fields[1]]; }
  get family() { return names[this.fields[2]]; }
  /** With the rows that the command was asked to leave out. */
  get familyCount() { return exact(this.fields[3]); }
  /** Rows of one counter share this, and its namesakes do not. */
  get subject() { return this.fields[4]; }
  /** @type {Figures["figure"]} */
  figure(index) { return exact(this.fields[this.firstFigure + index]); }
  get count() { return this.figure(0) ?? 0; }
  get weight() { return this.figure(this.group.rank.index) ?? 0; }
  /** "true" for "parse:5/true". */
  get nameInFamily() {
    const start = this.family + "/";
    return shortName(this.name.startsWith(start) ? this.name.slice(start.length)
                                                 : this.name);
  }
}

/** @typedef {{ position: number, low: Amount, high: Amount, count: Amount }} Bucket */

/** A row of a table. */
export class Row extends Counted {
  /**
   * @param {Group} group
   * @param {number[]} fields
   */
  constructor(group, fields) { super(group, fields, 10); }
  get context() { return names[this.fields[5]]; }
  /** The name, with the signature if it would look like another. */
  get fullName() { return names[this.fields[6]]; }
  /** What stacks call it. */
  get frame() { return names[this.fields[7]] || this.name; }
  get file() { return fileAt(this.fields[8]); }
  get line() { return this.fields[9]; }
  /** Its name and context, as a table shows them. */
  get label() {
    const name = shortName(this.fullName);
    return this.context ? `${name} @ ${shortName(this.context)}` : name;
  }
  /** A line in its name or context is numbered by #line, so this has both. */
  get placeLabel() {
    const alias = (this.group.isByLine || /:\d+$/.test(this.context))
      && this.file?.aliases.get(this.line);
    return placeText(this) + (alias ? ` (#line ${alias.line})` : "");
  }
  get buckets() {
    /** @type {Bucket[]} */
    const buckets = [];
    const { fields, firstFigure, group } = this;
    for (let i = firstFigure + group.columns.length; i < fields.length; i += 4) {
      const [low, high, count] = fields.slice(i + 1, i + 4).map(exact);
      buckets.push({ position: fields[i], low, high, count });
    }
    return buckets;
  }
}

/**
 * @typedef {Omit<Group, "rank" | "cost" | "rows">
 *   & { rank: number, cost: number, flames: number[], rows: number[][] }} Entry
 */

/**
 * In a diff, each row has all its new figures, and then all the old.
 * @param {Column[]} columns
 */
function addOldColumns(columns) {
  const count = columns.length;
  for (const column of columns.slice())
    columns.push(column.old = { ...column, index: column.index + count,
                                ownPart: column.ownPart + count,
                                familyPart: column.familyPart + count });
}

/** @type {(entry: Entry, number: number) => Group} */
function readGroup(entry, number) {
  const columns = entry.columns.map((column, index) => ({ ...column, index }));
  /** @type {Group} */
  const group = {
    ...entry, number, columns, rows: [],
    shownColumns: columns.filter(column => column.heading),
    flameColumns: entry.flames.map(index => columns[index]),
    rank: columns[entry.rank], cost: columns[entry.cost],
  };
  if (report.isDiff)
    addOldColumns(columns);
  group.rows = entry.rows.map(fields => new Row(group, fields));
  return group;
}

/** By their numbers. */
export const allGroups
  = /** @type {Entry[]} */ (readPart("groups")).map(readGroup);
export const groups = allGroups.filter(group => group.rows.length > 0);

/** @param {string} name */
export function groupCalled(name) {
  return groups.find(group => group.name === name);
}

/** The groups of `cost` and `--heap`, if the report has them. */
export const [instructions, outside, heap]
  = ["instructions", "outside", "heap"].map(groupCalled);

/** @param {Group} group */
export function hasStacks(group) {
  return group.flameColumns.length > 0;
}

/**
 * Return the column of GROUP whose flame graph shows the figure NAME.  An
 * inclusive figure and its own part have the same graph.
 * @type {(group: Group, name: string) => Column | undefined}
 */
export function flameColumn(group, name) {
  const wanted = group.shownColumns.find(column => column.name === name);
  return group.flameColumns.find(({ ownPart }) => ownPart === wanted?.ownPart);
}

/** @param {Group} group */
export function usualFlameColumn(group) {
  return flameColumn(group, group.rank.name) ?? group.flameColumns[0];
}

/**
 * Return true if COLUMN has the counts of a function and of all that it called.
 * @param {Column} column
 */
export function isInclusive({ index, ownPart }) {
  return ownPart === 0 && index !== 0;
}

/**
 * Return what the shares of GROUP's rows are of, given the TOTAL that is shown.
 * As in the command, no filter changes those of instructions.
 * @type {(group: Group, total: Amount) => Amount}
 */
export function wholeOf(group, total) {
  return group === instructions
    ? add(sumOf(group.rows, row => row.count), exact(group.hiddenCount)) : total;
}

/**
 * A function may have no instructions of its own, and yet call others.
 * @param {Figures} row
 */
export function isIdle(row) {
  return isZero(row.count) && isZero(row.weight)
    && !row.group.columns.some(column => isInclusive(column) && row.figure(column.index));
}

/** @type {(value: Amount, column: Column) => string} */
export function columnText(value, { divisor, unit }) {
  return quotientText(value, exact(divisor), unit);
}

/** @type {(row: Figures, column: Column) => string} */
export function figureText(row, column) {
  const value = row.figure(column.index);
  if (value === null || (column.isMean && isZero(row.count))
      || (column.hidesZero && isZero(value)))
    return "";
  return column.isMean ? quotientText(value, row.count, column.unit)
                       : columnText(value, column);
}
