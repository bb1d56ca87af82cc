// The table of a group.  An entry shows an item, which is a row, a family or
// the total, and its share of a whole.

function rowLabel(row, name = row.name) {
  return [row.signature ?? name, row.context && faint(` @ ${row.context}`)];
}

function nameCell({ item, kind, remark }) {
  if (!(item instanceof Row))
    return [item.name ?? "total", remark && faint(` ${remark}`)];
  return [
    element("button", { click: () => showDetails(item), title: item.name },
            rowLabel(item, kind === "member" ? item.nameInFamily : item.name)),
    item.has(IS_MISPREDICTED)
      && element("span.warning", {}, " expected, mostly wrong"),
  ];
}

function placeCell({ item }) {
  const hasSeveral = item.rows
    ? item.rows.some(row => row.file !== item.file || row.line !== item.line)
    : item.has(HAS_SEVERAL_SITES);
  return item.file && placeLink(item, hasSeveral ? "+" : "");
}

// A family that lacks the figure goes by its greatest row.
function figureKey(item, column) {
  if (isIdle(item))
    return null;
  const value = item.figure(column.index);
  if (value === null && item.rows)
    return figureKey(heaviest(item.rows, row =>
      figureKey(row, column) ?? -Infinity), column);
  return column.isMean ? Number(value) / Number(item.count) : value;
}

function figureColumn(group, column) {
  const size = row => Math.abs(Number(figureKey(row, column)));
  const widest = figureText(heaviest(group.rows, size), column);
  return {
    name: column.name, heading: column.heading,
    width: Math.max(widest.length,
                    figureText(groupTotal(group), column).length,
                    column.isMean || column.unit !== "number" ? 8 : 0),
    cell: ({ item }) => figureText(item, column),
    key: item => figureKey(item, column),
  };
}

// The count, the figure that ranks the rows and its share come first.
function tableColumns(group) {
  const leads = column => column.index === 0 || column.index === group.rank;
  const figures = test => group.shownColumns.filter(test)
    .map(column => figureColumn(group, column));
  const longestFile = sourceFiles.reduce((length, file) =>
    Math.max(length, file.shortName.length), 0);

  return [
    { name: "name", heading: "name", isText: true, cell: nameCell,
      width: Math.min(heaviest(group.rows, row => row.name.length).name.length, 36),
      key: item => item.name },
    ...figures(leads),
    { heading: "share", width: 10,
      cell: ({ item, whole }) => shareBar(item.weight, whole) },
    ...figures(column => !leads(column)),
    group.rows.some(row => row.buckets.length > 0)
      && { heading: "histogram", isText: true, width: 14,
           cell: ({ item }) => smallHistogram(item) },
    { name: "place", heading: "place", isText: true, cell: placeCell,
      width: Math.min(longestFile + 8, 32),
      key: item => placeText(item) || null },
  ].filter(Boolean);
}

// The last order is kept, so that typing a filter sorts nothing.
function orderedItems(group, { column, descends }) {
  if (group.order?.column !== column || group.order.descends !== descends) {
    group.topLevel ??= topLevel(group, group.rows);
    const items = sortedBy(group.topLevel, column.key, descends);
    for (const item of items)
      if (item.rows)
        item.ordered = sortedBy(item.rows, column.key, descends);
    group.order = { column, descends, items };
  }
  return group.order.items;
}

// Return the ordered items that have some of ROWS.  As in the command, the
// subtotal of a family covers only its rows that are shown.
function shownItems(group, sort, rows) {
  const all = orderedItems(group, sort);
  if (rows.length === group.rows.length)
    return all;

  const wanted = new Set(rows), items = [];
  for (const item of all) {
    const ordered = item.ordered?.filter(row => wanted.has(row));
    if (ordered?.length > 0)
      items.push(Object.assign(new Family(group, ordered),
                               { ordered, fullSize: item.rows.length }));
    else if (wanted.has(item))
      items.push(item);
  }
  return items.some(item => item.ordered?.length < item.fullSize)
    ? sortedBy(items, sort.column.key, sort.descends) : items;
}

function tableEntries(group, sort, rows) {
  const whole = groupTotal(group).weight, entries = [];

  for (const item of shownItems(group, sort, rows)) {
    entries.push({ item, whole, kind: item.rows && "family",
                   remark: item.rows?.length < item.fullSize
                     && `${item.rows.length} of ${item.fullSize} shown` });
    for (const row of item.ordered ?? [])
      entries.push({ item: row, kind: "member",
                     whole: group.hasChoices ? row.familyCount : item.weight });
  }
  return entries;
}

function groupToolbar(group, state, ...children) {
  const address = flame =>
    addressOf({ view: group.name, filter: state.filter, flame });
  return toolbar(group.name, group.samples && choices("View", [
    ["Table", address(), !state.flame],
    ["Flame graph", address(group.columns[group.rank].name), state.flame],
  ]), children);
}

function tableView(group, state) {
  const matches = matchingRows(group, state.filter);
  const idle = matches.filter(isIdle);
  const rows = state.only === "zero" ? idle : matches;
  const bar = groupToolbar(group, state,
    (idle.length > 0 || rows === idle) && choices("Rows", [
      ["All", addressWith({ only: "" }), rows !== idle],
      [`${countText(idle.length)} of zero`, addressWith({ only: "zero" }),
       rows === idle],
    ]));
  if (rows.length === 0)
    return [bar, nothingMatches(`row of ${rows === idle ? "zero" : group.name}`,
                                state.filter)];

  const columns = group.tableColumns ??= tableColumns(group);
  const sort = parseSort(state.sort, columns,
    report.byName ? "name" : "-" + group.columns[group.rank].name);
  const total = totalOf(group, rows);
  const remark = (rows.length < group.rows.length
                    ? `of ${countText(rows.length)} in ` : "of ")
                 + plural(group.rows.length, "row")
                 + (total.isBound ? ", at least" : "");
  return [bar, grid({
    label: group.name, columns, sort, entries: tableEntries(group, sort, rows),
    total: { item: total, kind: "total", remark,
             whole: groupTotal(group).weight },
  })];
}
