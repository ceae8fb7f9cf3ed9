import { get, query } from "./api.js";
import { h, show } from "./dom.js";
import { ago, badge, card, changes, empty, failure, figures, finding, findings, heading, number, projectLink, revisionLink, revisionName, status, termLink, words } from "./parts.js";

const PAGE = 50;
const TABS = { CHANGED: "Affected terms", NEW: "New findings", FIXED: "Fixed", OLD: "Old findings", INFERENCES: "Inferences", ALL: "All terms" };

const termRow = (revision) => (verdict) =>
  h("article.term", {},
    h("div.row", {},
      h("h3", {}, h("a", { href: termLink(revision, verdict.term, verdict.kind) }, verdict.label)),
      h("span.muted", {}, words(verdict.kind)),
      verdict.change !== "UNCHANGED" && badge(verdict.change)),
    changes(verdict), findings(verdict));

export function revisionPage(page, { project, serial, ...given }) {
  const filter = { show: "CHANGED", search: "", severity: "", offset: 0, ...given };
  const [summary, tabs, list] = [h("div"), h("div.tabs", { role: "group", "aria-label": "Which terms" }), h("div")];
  let newest = 0;

  // The address follows the filter, so that a filtered list can be linked to.
  const choose = (change) => {
    Object.assign(filter, { offset: 0 }, change);
    history.replaceState(null, "", `${revisionLink({ project, serial })}?${query(filter)}`);
    load().catch((error) => show(list, failure(error)));
  };
  const search = h("input", {
    type: "search", id: "search", value: filter.search, placeholder: "Label, IRI or code", "aria-label": "Search the terms",
    oninput: (event) => choose({ search: event.target.value }),
  });
  const severity = h("select", { "aria-label": "Least severity", onchange: (event) => choose({ severity: event.target.value }) },
    [["", "Any severity"], ["WARNING", "Warnings and errors"], ["ERROR", "Errors"]]
      .map(([value, text]) => h("option", { value, selected: value === filter.severity }, text)));

  function pager(total) {
    const offset = Number(filter.offset);
    const turn = (id, to, disabled) => h("button", { id, disabled, onclick: () => choose({ offset: to }) }, id);
    return total > PAGE && h("div.row.spread", {},
      turn("Previous", Math.max(0, offset - PAGE), offset === 0),
      h("span.muted", {}, `${number(offset + 1)} to ${number(Math.min(total, offset + PAGE))} of ${number(total)}`),
      turn("Next", offset + PAGE, offset + PAGE >= total));
  }

  async function load() {
    const request = ++newest;
    const { revision, counts, verdicts } = await get(`projects/${project}/revisions/${serial}`, { ...filter, limit: PAGE });
    if (request !== newest) return;
    const { review } = revision;
    const isNew = (problem) => review.newProblems.some((each) => each.message === problem.message);
    show(summary,
      heading(revisionName(revision), [["Projects", "#/"], [project, projectLink(project)]], status(revision)),
      h("section.card.row.spread", {},
        h("div", {}, revision.message && h("p.lead", {}, revision.message.split("\n")[0]),
          h("p.muted", {}, ago(revision.receivedAt), `, reviewed in ${((revision.closedAt - revision.receivedAt) / 1000).toFixed(1)} s`)),
        revision.usable && figures(review.counts)),
      review.problems.length > 0 && card("The ontology as a whole", review.problems.map((each) => finding(each, isNew(each) ? "new" : "old"))));
    show(tabs, Object.entries(TABS).map(([name, text]) =>
      h("button", { id: `show-${name}`, "aria-pressed": String(name === filter.show), onclick: () => choose({ show: name }) },
        text, h("span.muted", {}, number(counts[name])))));
    show(list, verdicts.length > 0 ? verdicts.map(termRow(revision)) : empty("No term matches."), pager(counts[filter.show]));
  }

  show(page, summary, h("section.card", {}, h("div.row.spread", {}, tabs, h("div.row", {}, search, severity)), list));
  return load;
}
