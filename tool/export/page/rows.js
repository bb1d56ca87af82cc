// Filtering, adding up and ordering rows.

// Return a pattern for each word of FILTER, all of which must be found.  In
// quotes, the filter is one word, which must be a whole text.
function filterPatterns(filter) {
  const wanted = filter.trim().replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  const words = /^".+"$/.test(wanted) ? [`^${wanted.slice(1, -1)}$`]
                                      : wanted.split(/\s+/);
  return words.map(word => new RegExp(word, "i"));
}

// Return a function that says whether some texts, together, match FILTER.
function textTest(filter) {
  const patterns = filterPatterns(filter);
  return (...texts) =>
    patterns.every(pattern => texts.some(text => pattern.test(text)));
}

function placeText({ file, line }) {
  return !file ? "" : line ? `${file.shortName}:${line}` : file.shortName;
}

// Return those of ROWS that have PATTERN in their names or their place.
function rowsWith(rows, pattern) {
  const has = text => text !== null && pattern.test(text);
  const wantedFiles = new Set(sourceFiles.filter(file =>
    has(file.name) || has(file.shortName)));
  const mayBeLine = /[\d:]/.test(pattern.source);

  return rows.filter(row => has(row.name) || has(row.family) || has(row.context)
    || has(row.signature) || wantedFiles.has(row.file)
    || (mayBeLine && has(placeText(row))));
}

// The last result is kept, since a further letter can only narrow it.
function matchingRows(group, filter) {
  if (filter.trim() === "")
    return group.rows;
  const last = group.matches;
  if (last?.filter !== filter) {
    const narrows = last && filter.startsWith(last.filter) && !filter.includes('"');
    const rows = narrows ? last.rows : group.rows;
    group.matches = { filter, rows: filterPatterns(filter).reduce(rowsWith, rows) };
  }
  return group.matches.rows;
}

function isIdle(row) {
  return isZero(row.count) && isZero(row.weight);
}

function figureText(row, column) {
  const value = row.figure(column.index);
  if (value === null || (column.isMean && isZero(row.count)))
    return "";
  if (!column.isMean)
    return amountText(value, column.unit);
  return column.unit === "number"
    ? meanText(value, row.count)
    : amountText(Number(value) / Number(row.count), column.unit);
}

function plainSum(rows, column) {
  let sum = 0;
  for (const row of rows)
    sum = add(sum, row.figure(column) ?? 0);
  return sum;
}

function heaviest(rows, weigh) {
  return rows.reduce((best, row) => weigh(row) > weigh(best) ? row : best);
}

function greatest(amounts) {
  return amounts.reduce((most, amount) => amount > most ? amount : most, 0);
}

// Some ROWS as one.  The reader can filter them, so the page has to add them
// up, as report/rows/families.c and listing.c do for the command.  One scope
// may run inside another, so a nested column is not a plain sum: the subclass
// counts it once.
class Sum {
  constructor(group, rows) {
    Object.assign(this, { group, rows, figures: [] });
  }
  get count() { return this.figure(0); }
  get weight() { return this.figure(this.group.rank); }
  figure(index) {
    const column = this.group.columns[index];
    if (!column.addsUp)
      return null;
    return this.figures[index] ??= !isNested(column) ? plainSum(this.rows, index)
      : this.lacks(index) ? null : this.countOnce(index);
  }
  lacks(index) { return this.rows.some(row => row.figure(index) === null); }
}

function isNested(column) {
  return column.ownPart !== undefined && column.ownPart !== column.index;
}

class Total extends Sum {
  countOnce(index) {
    const own = plainSum(this.rows, this.group.columns[index].ownPart);
    const parts = topLevel(this.group, this.rows).map(item =>
      item.rows ? item.countOnce(index) : item.figure(index));
    return greatest([own, ...parts]);
  }
}

class Family extends Sum {
  constructor(group, rows) {
    super(group, rows);
    this.name = rows[0].family;
  }
  // Only the cost is measured for a family, but it shows whether its rows nest.
  get nests() {
    return this.figure(this.group.cost) < plainSum(this.rows, this.group.cost);
  }
  countOnce(index) {
    if (index !== this.group.cost && !this.nests)
      return plainSum(this.rows, index);
    const part = plainSum(this.rows, this.group.columns[index].familyPart);
    return greatest([part, ...this.rows.map(row => row.figure(index))]);
  }
  // If they nest, another figure is known only where one row holds the others,
  // or where no other scope has any of the cost.
  lacks(index) {
    const { cost, columns } = this.group;
    return super.lacks(index)
      || (index !== cost && this.nests
          && this.figure(cost) > greatest(this.rows.map(row => row.figure(cost)))
          && this.figure(cost) > plainSum(this.rows, columns[cost].ownPart));
  }
  get busiest() { return this.best ??= heaviest(this.rows, row => row.weight); }
  get file() { return this.busiest.file; }
  get line() { return this.busiest.line; }
}

function groupTotal(group) {
  return group.total ??= new Total(group, group.rows);
}

// Rows do not say which are nested in which, so the total of some of them may
// be only a lower bound.
function totalOf(group, rows) {
  const total = rows.length === group.rows.length ? groupTotal(group)
    : new Total(group, rows);
  total.isBound ??= group.columns.filter(isNested).some(({ index, ownPart }) => {
    const amount = total.countOnce(index);
    return amount < plainSum(rows, index)
      && (group.isPartial || amount < plainSum(group.rows, ownPart));
  });
  return total;
}

// Return ITEMS in arrays of those that have the same key.
function groupedBy(items, keyOf) {
  const lists = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (lists.has(key))
      lists.get(key).push(item);
    else
      lists.set(key, [item]);
  }
  return [...lists.values()];
}

// Return the families of several of the ROWS of GROUP, and the other rows.
// The lines of two files have nothing to do with each other.
function topLevel(group, rows) {
  const familyOf = row => row.family === null ? row
    : group.isByLine ? `${row.family}\n${row.file?.name}` : row.family;
  return groupedBy(rows, familyOf).map(members =>
    members.length === 1 ? members[0] : new Family(group, members));
}

const compareTexts = new Intl.Collator("en", { numeric: true }).compare;

// Return ITEMS in the order of their keys.  Those whose key is null come last.
function sortedBy(items, keyOf, descends) {
  const keyed = [], others = [], sign = descends ? -1 : 1;
  for (const item of items) {
    const key = keyOf(item);
    if (key === null)
      others.push(item);
    else
      keyed.push({ item, key });
  }
  const compare = typeof keyed[0]?.key === "string" ? compareTexts
                                                    : compareNumbers;
  keyed.sort((a, b) => sign * compare(a.key, b.key));
  return keyed.map(({ item }) => item).concat(others);
}
