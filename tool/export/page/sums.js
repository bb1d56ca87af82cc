// Sums of rows.  The reader can filter rows, so the page has to add them up as
// report/rows/families.c and listing.c do for the command.  A test compares
// the two over random filters.

import { isInclusive } from "./groups.js";
import { groupedBy, heaviest, remembered, sumOf } from "./lists.js";
import { greater } from "./numbers.js";

/** @import { Column, Figures, Group, Row } from "./groups.js" */
/** @import { Amount } from "./numbers.js" */

/** @type {(rows: Row[], index: number) => Amount} */
function plainSum(rows, index) {
  return sumOf(rows, row => row.figure(index) ?? 0);
}

/** @type {(rows: Row[], index: number) => Amount} */
function greatest(rows, index) {
  return rows.map(row => row.figure(index) ?? 0).reduce(greater, 0);
}

/**
 * One scope may run inside another, so such a column is not a plain sum.
 * @param {Column} column
 */
function isNested(column) {
  return column.ownPart !== column.index;
}

export class Sum {
  /**
   * @param {Group} group
   * @param {Row[]} rows
   */
  constructor(group, rows) {
    this.group = group;
    this.rows = rows;
    /** @type {(Amount | null)[]} */
    this.figures = [];
  }
  get count() { return this.figure(0) ?? 0; }
  get weight() { return this.figure(this.group.rank.index) ?? 0; }
  /** @type {Figures["figure"]} */
  figure(index) {
    const column = this.group.columns[index];
    if (!column.addsUp)
      return null;
    return this.figures[index] ??= !isNested(column) ? plainSum(this.rows, index)
      : this.lacks(index) ? null : this.countOnce(index);
  }
  /** @param {number} index */
  lacks(index) { return this.rows.some(row => row.figure(index) === null); }
  /**
   * Return a nested column with what the rows share counted once.
   * @type {(index: number) => Amount}
   */
  countOnce(index) {
    return topLevel(this.group, this.rows)
      .map(item => item instanceof Family ? item.countOnce(index)
                                          : item.figure(index) ?? 0)
      .reduce(greater, plainSum(this.rows, this.group.columns[index].ownPart));
  }
  /**
   * Rows do not say which are nested in which, so the total of some of them
   * may be only a lower bound.  One of inclusive instructions is shown only if
   * they rank the rows.
   */
  get isBound() {
    const { group, rows } = this;
    const nested = group.columns.filter(column =>
      isInclusive(column) ? column === group.rank : isNested(column));
    return nested.some(({ index, ownPart }) => {
      const amount = this.figure(index) ?? this.countOnce(index);
      return amount < plainSum(rows, index)
        && (group.isPartial || amount < plainSum(group.rows, ownPart));
    });
  }
}

export class Family extends Sum {
  get name() { return this.rows[0].family; }
  /** Only the cost is measured for a family, but it shows whether rows nest. */
  get nests() {
    const { index } = this.group.cost;
    return (this.figure(index) ?? 0) < plainSum(this.rows, index);
  }
  /** @type {Sum["countOnce"]} */
  countOnce(index) {
    const { group, rows } = this;
    if (index !== group.cost.index && !this.nests)
      return plainSum(rows, index);
    return greater(plainSum(rows, group.columns[index].familyPart),
                   greatest(rows, index));
  }
  /**
   * If they nest, another figure is known only where one row holds the others,
   * or where no other scope has any of the cost.
   * @type {Sum["lacks"]}
   */
  lacks(index) {
    const { rows, group: { cost } } = this;
    if (super.lacks(index))
      return true;
    if (index === cost.index || !this.nests)
      return false;
    const amount = this.figure(cost.index) ?? 0;
    return amount > greatest(rows, cost.index)
      && amount > plainSum(rows, cost.ownPart);
  }
  get file() { return this.busiest.file; }
  get line() { return this.busiest.line; }
  get busiest() { return heaviest(this.rows, row => row.weight); }
}

export const groupTotal
  = remembered((/** @type {Group} */ group) => new Sum(group, group.rows));

/** @type {(group: Group, rows: Row[]) => Sum} */
export function totalOf(group, rows) {
  return rows.length === group.rows.length ? groupTotal(group)
                                           : new Sum(group, rows);
}

/**
 * Return the families of several of the ROWS of GROUP, and the other rows.
 * The lines of two files have nothing to do with each other.
 * @type {(group: Group, rows: Row[]) => (Row | Family)[]}
 */
export function topLevel(group, rows) {
  return groupedBy(rows, row => !row.family ? row
    : group.isByLine ? `${row.family}\n${row.file?.number}` : row.family)
    .map(members => members.length > 1 ? new Family(group, members) : members[0]);
}
