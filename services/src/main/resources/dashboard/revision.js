import { get } from "./api.js";
import { h, redraw, show } from "./dom.js";
import { changes, edits, finding, findings } from "./findings.js";
import {
  ago, badge, baseOf, commitStatus, count, empty, figures, folded, heading, joined, localName, number, offsetOf, pager, revisionLink,
  revisionName, setAddress, shortHash, tabs, termLink, trailTo, words,
} from "./parts.js";

const PAGE = 50;
const SEVERITIES = ["NOTE", "WARNING", "ERROR"];

/** The problems of the ontology as a whole that a filter lets through, each with its state. */
function problemsOf(review, { show: tab, search, severity }) {
  const identity = ({ code, message }) => code + message;
  const fresh = new Set(review.newProblems.map(identity));
  const lasting = review.problems.map((problem) => [problem, fresh.has(identity(problem)) ? "new" : "old"]);
  const fixed = review.fixedProblems.map((problem) => [problem, "fixed"]);
  const inState = (wanted) => lasting.filter(([, state]) => state === wanted);
  const everything = [...inState("new"), ...(severity ? [] : fixed), ...inState("old")];
  const shown = { CHANGED: everything, ALL: everything }[tab] ?? [...lasting, ...fixed].filter(([, state]) => state === tab.toLowerCase());
  const wanted = search.toLowerCase().split(/\s+/);
  return shown.filter(([problem]) =>
    SEVERITIES.indexOf(problem.severity) >= SEVERITIES.indexOf(severity) &&
    wanted.every((word) => `${problem.code} ${problem.check} ${problem.message}`.toLowerCase().includes(word)));
}

/** A review lists only some of many problems, so with no filter the new and the fixed are its own figures. */
function tabsOf({ revision: { review }, counts, findings: found }, filter) {
  const whole = filter.search || filter.severity ? {} : { NEW: review.counts.newFindings, FIXED: review.counts.fixedFindings };
  const ofFindings = (name) => whole[name] ?? found[name] + problemsOf(review, { ...filter, show: name }).length;
  return [
    ["CHANGED", "Affected terms", counts.CHANGED],
    ["NEW", "New findings", ofFindings("NEW")],
    ["FIXED", "Fixed", ofFindings("FIXED")],
    ["OLD", "Old findings", ofFindings("OLD")],
    ...(found.MODEL > 0 || filter.show === "MODEL" ? [["MODEL", "The model's", found.MODEL]] : []),
    ["INFERENCES", "Inferences", counts.INFERENCES],
    ["ALL", "All terms", counts.ALL],
  ];
}

const problemsEntry = (problems) =>
  problems.length > 0 && h("article.term.whole", { "data-key": "whole" },
    h("h3", {}, "The ontology as a whole"), folded(problems.map(([problem, state]) => finding(problem, state)), "problem"));

const headerEntry = ({ file, differences }) =>
  h("article.term", { "data-key": file }, h("div.row", {}, h("h3", {}, file), h("span.muted", {}, "header"), badge("changed")), edits(differences));

const termEntry = ({ revision, repairs, verdicts }) => (verdict) => {
  const causeName = (iri) => verdicts.find((each) => each.term === iri)?.label ?? localName(iri);
  return h("article.term", { "data-key": verdict.kind + verdict.term },
    h("div.row", {},
      h("h3", {}, h("a", { href: termLink(revision, verdict.term, verdict.kind) }, verdict.label)),
      h("span.muted", {}, joined([words(verdict.kind), localName(verdict.term)])),
      verdict.change !== "UNCHANGED" && badge(verdict.change),
      verdict.cause && h("span.muted", {}, "through ", h("a", { href: termLink(revision, verdict.cause) }, causeName(verdict.cause)))),
    changes(verdict), findings(verdict, revision, repairs));
};

/** The command line leaves some notes out, so only the errors and warnings can be compared with it. */
const bySeverity = ({ newFindings, newErrors, newWarnings }) =>
  newFindings === 0 ? "" : ` (${count(newErrors, "error")}, ${count(newWarnings, "warning")}, ${count(newFindings - newErrors - newWarnings, "note")})`;

function summaryOf({ revision, base, whole, accepted }) {
  const { counts } = revision.review;
  const seconds = ((revision.closedAt - revision.receivedAt) / 1000).toFixed(1);
  return [
    heading(revisionName(revision), trailTo(revision.project), commitStatus(revision)),
    h("section.card.row.spread.summary", {},
      h("div", {},
        revision.message && h("p.lead", {}, revision.message.split("\n")[0]),
        h("p.muted", {}, joined([revision.author, revision.source && h("code", {}, shortHash(revision.source)), ago(revision.receivedAt), `reviewed in ${seconds} s`])),
        revision.usable
          ? h("p", {}, "Compared with ", baseOf(revision, base), `: ${count(counts.affected, "term")} affected, ${count(counts.newFindings, "new finding")}${bySeverity(counts)}, ${number(counts.fixedFindings)} fixed.`)
          : h("p", {}, "It could not be read, so no term was judged."),
        counts.suspicions > 0 && h("p.muted", {}, `The warnings include ${count(counts.suspicions, "suspicion")} that this commit brought. In the project's totals a suspicion is a note.`),
        counts.notes > 0 && h("p.muted", {}, "The command line counts some of these notes only with --all."),
        accepted && h("p", {}, h("a", { href: `${revisionLink(revision)}/questions` }, "Accepted questions"), `: ${number(accepted.holding)} of ${number(accepted.total)} passed.`),
        !whole && revision.usable && h("p.muted", {}, "This commit is old, so only its review is kept, and not its terms.")),
      // A commit's page lists the suspicions that it brought as warnings.
      revision.usable && h("div", {}, h("p.muted", {}, "The whole ontology at this commit"),
        figures({ ...counts, warnings: counts.warnings + counts.suspicions, notes: counts.notes - counts.suspicions }))),
  ];
}

export function revisionPage(page, { project, serial, ...given }, reload) {
  let browsed = given.show?.toUpperCase() ?? "CHANGED";
  const filter = {
    show: given.search && !given.show ? "ALL" : browsed,
    search: given.search ?? "",
    severity: given.severity?.toUpperCase() ?? "",
    offset: offsetOf(given.offset),
  };
  const choose = (change) => {
    Object.assign(filter, { offset: 0 }, change);
    setAddress(revisionLink({ project, serial }), filter);
    reload();
  };
  const openTab = (name) => choose({ show: (browsed = name) });
  // A search is over all terms. A tab can then narrow it, and an emptied box returns to the tab.
  const search = h("input", {
    type: "search", id: "search", value: filter.search, placeholder: "Label, synonym, id or code", "aria-label": "Search all terms",
    oninput: ({ target }) => choose({ search: target.value.trim(), show: target.value.trim() ? "ALL" : browsed }),
  });
  const severity = h("select", { id: "severity", "aria-label": "Least severity", onchange: ({ target }) => choose({ severity: target.value }) },
    [["", "Any severity"], ["WARNING", "Warnings and errors"], ["ERROR", "Errors"]]
      .map(([value, text]) => h("option", { value, selected: value === filter.severity }, text)));
  const [summary, tabBar, list] = [h("div"), h("div"), h("div.list")];
  const controls = h("div.row.spread", {}, tabBar, h("div.row.filters", {}, search, severity));
  const terms = h("section.card", { hidden: true }, controls, list);
  show(page, summary, terms);

  return async () => {
    const asked = { ...filter };
    const listing = await get(`projects/${project}/revisions/${serial}`, { ...asked, limit: PAGE });
    const { revision, verdicts, counts } = listing;
    const browsable = listing.whole && revision.usable;
    const view = browsable ? asked : { show: "CHANGED", search: "", severity: "", offset: 0 };
    const showsHeaders = view.show === "CHANGED" && !view.search && !view.severity;
    const above = view.offset > 0 ? [] : [problemsEntry(problemsOf(revision.review, view)), ...(showsHeaders ? revision.review.headers.map(headerEntry) : [])];
    const entries = [...above, ...verdicts.map(termEntry(listing))].filter(Boolean);
    redraw(summary, summaryOf(listing));
    redraw(tabBar, browsable && tabs("What to show", tabsOf(listing, view), view.show, openTab));
    redraw(list, entries.length > 0 ? entries : empty("Nothing matches."),
      browsable && pager(counts[view.show], view.offset, PAGE, (offset) => choose({ offset })));
    controls.hidden = !browsable;
    terms.hidden = !browsable && entries.length === 0;
  };
}
