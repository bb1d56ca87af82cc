// All about one row, in a dialog, and its histogram in small.

import { rowKey, sourceAddress } from "./address.js";
import { changeOf, changeText } from "./change-text.js";
import { element, faint, link, placeLink, shareBar, shareItem, warning } from "./elements.js";
import { functionAddress } from "./group-bar.js";
import { figureText, hasStacks, isIdle, usualFlameColumn } from "./groups.js";
import { heaviest, sortedBy, sumOf } from "./lists.js";
import { amountText, countText, fraction } from "./numbers.js";
import { placeText, shortName } from "./report.js";
import { sitesOf } from "./source-text.js";

/** @import { State } from "./address.js" */
/** @import { Child } from "./elements.js" */
/** @import { Bucket, Group, Row } from "./groups.js" */

/** @type {(bucket: Bucket, group: Group) => string} */
function bucketText({ low, high }, { rank: { unit } }) {
  return low === high ? amountText(low, unit)
    : `${amountText(low, unit)} to ${amountText(high, unit)}`;
}

/** @param {Row} row */
export function smallHistogram({ buckets, group }) {
  if (buckets.length === 0)
    return null;
  const greatest = heaviest(buckets, bucket => bucket.count).count;
  const first = buckets[0].position;
  return element("span.histogram",
    { style: `--buckets:${buckets[buckets.length - 1].position - first + 1}` },
    buckets.map(bucket => element("i", {
      title: `${bucketText(bucket, group)}: ${countText(bucket.count)}`,
      style: `--position:${bucket.position - first};`
             + `--share:${fraction(bucket.count, greatest)}`,
    })));
}

/** @param {[string, Child][]} pairs */
function facts(pairs) {
  return element("dl.facts", {}, pairs.map(([term, value]) => value
    && element("div", {}, element("dt", {}, term), element("dd", {}, value))));
}

/** @param {Row} row */
function bucketTable({ buckets, group }) {
  const events = sumOf(buckets, bucket => bucket.count);
  return buckets.length > 0 && element("table.buckets", {},
    element("tr", {}, ["value", group.columns[0].heading, "share"]
      .map(heading => element("th", {}, heading))),
    buckets.map(bucket => element("tr", {},
      [bucketText(bucket, group), countText(bucket.count),
       shareBar(bucket.count, events)].map(cell => element("td", {}, cell)))));
}

/**
 * Where a function is called or a variable used, even without stacks.
 * @param {Row} row
 */
function siteList(row) {
  const { group } = row;
  const sites = !group.countsUses ? [] : sortedBy(
    sitesOf(row).filter(({ site }) => !isIdle(site)),
    ({ site }) => site.weight, "descending");
  const whole = sumOf(sites, ({ site }) => site.weight);
  return sites.length > 0 && element("section.card", {},
    element("h3", {}, "From", faint(row.context && " in all contexts")),
    element("ol", {}, sites.map(place => shareItem(
      element("a.name", { href: sourceAddress(place) },
              shortName(place.site.function), faint(` ${placeText(place)}`)),
      figureText(place.site, group.rank), place.site.weight, whole))));
}

/** @param {Row} row */
function rowDetails(row) {
  const { group } = row;
  return element("div", {},
    element("button.close", {}, "Close"),
    element("h2", { id: "dialog-title" }, row.fullName),
    facts([["context", row.context], ["place", placeLink(row, row.placeLabel)]]),
    facts(group.shownColumns.filter(column => !(column.old && column.isMean))
      .map(column => [column.heading, column.old
        ? changeText(changeOf(row, column), column) : figureText(row, column)])),
    hasStacks(group) && element("p", {}, link("Callers and callees",
      functionAddress(group, row.frame, usualFlameColumn(group)))),
    siteList(row), bucketTable(row));
}

/**
 * Return the dialog that STATE asks for, or a complaint if there is no such row.
 * @type {(group: Group, state: State) => { dialog?: HTMLElement, complaint?: Child }}
 */
export function chosenRow(group, state) {
  const row = state.row && group.rows.find(row => rowKey(row) === state.row);
  return row ? { dialog: rowDetails(row) }
             : { complaint: warning(state.row && `There is no row ${state.row}`) };
}
