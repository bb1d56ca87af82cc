"use strict";

// Whole numbers are kept exact, since counts may exceed what a double holds.
function sortKey(cell) {
  const value = cell.dataset.value;
  if (value === undefined)
    return cell.matches(".name, .place") ? cell.textContent : -Infinity;
  return value.includes(".") ? Number(value) : BigInt(value);
}

const collator = new Intl.Collator("en", { numeric: true });

function compare(a, b) {
  if (typeof a === "string")
    return collator.compare(a, b);
  return a < b ? -1 : a > b ? 1 : 0;
}

// Text starts ascending and numbers descending; another click reverses.
function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const before = heading.getAttribute("aria-sort");
  const ascends = before ? before === "descending"
                         : heading.matches(".name, .place");
  const rows = Array.from(body.rows, row =>
    ({ row, key: sortKey(row.cells[heading.cellIndex]) }));

  for (const other of heading.parentNode.cells)
    other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascends ? "ascending" : "descending");
  rows.sort((a, b) => ascends ? compare(a.key, b.key) : compare(b.key, a.key));
  body.replaceChildren();
  for (const { row } of rows)
    body.append(row);
}

function filterRows(text) {
  const wanted = text.trim().toLowerCase();

  for (const table of document.querySelectorAll("table.rows")) {
    let shown = 0;
    for (const row of Array.from(table.tBodies[0].rows)) {
      const label = row.firstElementChild.textContent + "\n"
                    + row.lastElementChild.textContent;
      row.hidden = !label.toLowerCase().includes(wanted);
      shown += !row.hidden;
    }
    // The total is that of all rows.
    table.tFoot.hidden = wanted !== "";
    table.closest("section").hidden = shown === 0;
  }
}

document.addEventListener("click", event => {
  const link = event.target.closest("td a");
  if (event.target.matches("th button"))
    sortBy(event.target.parentNode);
  else if (link)
    document.querySelector(link.hash).closest("details").open = true;
});
document.getElementById("filter").addEventListener(
  "input", event => filterRows(event.target.value));
