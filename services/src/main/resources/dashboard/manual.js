import { get } from "./api.js";
import { h, redraw } from "./dom.js";
import { empty, heading, joined, offsetOf, pager, trailTo } from "./parts.js";
import { may } from "./session.js";

const PASSAGES = 300;

/** Splits a list wherever the key changes. */
function runs(items, key) {
  const found = [];
  for (const item of items) {
    if (found.length === 0 || key(found.at(-1)[0]) !== key(item)) found.push([]);
    found.at(-1).push(item);
  }
  return found;
}

function sentence({ text, position }, { marks, cited }) {
  const mark = marks[position];
  return h("span", { id: position === cited && "cited" },
    mark ? [text.slice(0, mark.start), h("mark", {}, text.slice(mark.start, mark.end)), text.slice(mark.end)] : text, " ");
}

/** Rows under the same columns, as a table. A quoted row is marked whole. */
function grid(rows, { marks, cited }) {
  const columns = rows[0].cells.map((cell) => cell.column);
  const row = ({ position, cells }) => h("tr", { id: position === cited && "cited" },
    cells.map(({ value }) => h("td", {}, marks[position] ? h("mark", {}, value) : value)));
  return h("div.scroll", {}, h("table", {},
    columns.some(Boolean) && h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col" }, column)))),
    h("tbody", {}, rows.map(row))));
}

function paragraph(passages, excerpt) {
  const [{ kind, item, depth, notice, text }] = passages;
  const bullet = depth === 0 || /^\d+[.)]/.test(text) ? "" : kind === "STEP" && depth === 1 ? `${item}. ` : kind === "SENTENCE" ? "" : "• ";
  return h(`p.depth-${Math.min(depth, 2)}${notice === "NONE" ? "" : ".signal"}`, {}, bullet, passages.map((each) => sentence(each, excerpt)));
}

function body(excerpt) {
  const isRow = ({ cells }) => cells.length > 0;
  const piece = (each) => JSON.stringify([each.page, each.headings, isRow(each) ? [each.table, each.cells.map((cell) => cell.column)] : each.block]);
  let last = { headings: [], page: null };
  return runs(excerpt.passages, piece).map((passages) => {
    const [first] = passages;
    const opened = first.headings.findIndex((text, level) => text !== last.headings[level]);
    const turned = first.page !== last.page;
    last = first;
    return [
      turned && h("p.folio", {}, `page ${first.printedPage || first.page}`),
      opened >= 0 && first.headings.slice(opened).filter((text) => text !== excerpt.title).map((text) => h("h3", {}, text)),
      isRow(first) ? grid(passages, excerpt) : paragraph(passages, excerpt),
      [...new Set(passages.flatMap((each) => each.footnotes))].map(empty),
    ];
  });
}

export function manualPage(page, { project, document: name, page: folio, heading: section, quote }, reload) {
  let offset;
  let placed = false;
  const turnTo = (next) => {
    offset = offsetOf(next);
    reload();
  };
  return async () => {
    const excerpt = await get(`projects/${project}/manual`, { document: name, page: folio, heading: section, quote, offset });
    const { revision, date } = excerpt.frontMatter ?? {};
    const lacksQuote = quote && Object.keys(excerpt.marks).length === 0;
    redraw(page,
      heading(excerpt.title || excerpt.document, may("READ", project) ? trailTo(project) : []),
      h("section.card.manual", {},
        h("p.muted", {}, joined([excerpt.document, revision && `edition ${revision}`, date, `manuals #${excerpt.manualsRevision}`, "its text, without pictures"])),
        lacksQuote && h("p.failure", { role: "alert" }, `The manual as it is now does not have these words: “${quote}”`),
        body(excerpt),
        pager(excerpt.total, excerpt.offset, PASSAGES, turnTo)));
    if (!placed && !lacksQuote) page.querySelector("#cited")?.scrollIntoView({ block: "center" });
    placed = true;
  };
}
