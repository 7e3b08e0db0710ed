"use strict";

const collator = new Intl.Collator("en", { numeric: true });

function sortKey(cell) {
  const number = cell.dataset.number;
  if (number === undefined) return cell.textContent.trim() || null;
  return number === "" ? null : Number(number);
}

// Empty cells go last in either direction, and equal ones keep their ranked order.
function compare(a, b, direction) {
  if (a === null || b === null) return (a === null) - (b === null);
  return direction * (typeof a === "number" ? a - b : collator.compare(a, b));
}

const isUnranked = (row) => row.classList.contains("unranked");

for (const table of document.querySelectorAll("table.leaderboard")) {
  const body = table.tBodies[0];
  const ranked = [...body.rows];
  const headings = [...table.tHead.rows[0].cells];
  headings.forEach((heading, column) => {
    heading.addEventListener("click", () => {
      const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      for (const each of headings) each.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
      const key = (row) => sortKey(row.cells[column]);
      const order = (a, b) => isUnranked(a) - isUnranked(b) || compare(key(a), key(b), direction);
      body.append(...[...ranked].sort(order));
    });
  });
}

// The open entries, the latest last. The address names that one.
const opened = new Set();

function follow(entry) {
  opened.delete(entry);
  if (entry.open) opened.add(entry);
  const latest = [...opened].at(-1);
  history.replaceState(null, "", latest ? `#${latest.id}` : location.href.split("#")[0]);
}

function openEntry(fragment) {
  const entry = document.getElementById(fragment.slice(1));
  if (!entry?.matches("details.entry")) return;
  entry.open = true;
  follow(entry);
}

for (const entry of document.querySelectorAll("details.entry")) {
  entry.addEventListener("toggle", () => follow(entry));
}
window.addEventListener("hashchange", () => openEntry(location.hash));
if (location.hash) openEntry(location.hash);

// Unlike navigator.clipboard, this also works on a page that is served over plain HTTP.
for (const block of document.querySelectorAll(".copyable")) {
  const [button, status, code] = block.querySelectorAll(".copy, .copied, code");
  button.addEventListener("click", () => {
    getSelection().selectAllChildren(code);
    status.textContent = document.execCommand("copy") ? "Copied" : "Selected: press Ctrl+C";
  });
  button.addEventListener("blur", () => (status.textContent = ""));
}
