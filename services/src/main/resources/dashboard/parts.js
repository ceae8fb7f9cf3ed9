// What several pages show in the same way.
import { query } from "./api.js";
import { h } from "./dom.js";

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const words = (symbol) => symbol.toLowerCase().replaceAll("_", " ");
export const badge = (symbol, text = words(symbol)) => h(`span.badge.${symbol.toLowerCase()}`, {}, text);
export const failure = (error) => h("p.failure", { role: "alert" }, error.message);
export const card = (title, ...content) => h("section.card", {}, h("h2", {}, title), content);
export const empty = (text) => h("p.muted", {}, text);

export const projectLink = (project) => `#/projects/${project}`;
export const revisionLink = ({ project, serial }) => `${projectLink(project)}/revisions/${serial}`;
export const termLink = (revision, iri, kind) => `${revisionLink(revision)}/term?${query({ iri, kind })}`;
export const revisionName = ({ ref, revision }) => `${ref} #${revision}`;

/** The page's title, under links to the pages above it. */
export function heading(title, trail = [], ...beside) {
  document.title = `${title} · Ontostream`;
  return h("header.heading", {},
    trail.length > 0 && h("nav.trail", { "aria-label": "Breadcrumb" }, trail.map(([text, href]) => h("a", { href }, text))),
    h("div.row", {}, h("h1", {}, title), beside));
}

export function ago(millis) {
  const minutes = Math.floor((Date.now() - millis) / 60_000);
  const text = minutes < 1 ? "just now"
    : minutes < 60 ? `${minutes} min ago`
    : minutes < 2880 ? `${Math.floor(minutes / 60)} h ago`
    : `${Math.floor(minutes / 1440)} days ago`;
  return h("time", { title: new Date(millis).toLocaleString() }, text);
}

export const status = (revision) => badge(revision.review?.status ?? revision.stage);

export function figures(counts) {
  const figure = (value, name) => h(`div.figure.${value ? name : "none"}`, {}, h("b", {}, number(value)), name);
  return h("div.figures", {}, ["terms", "errors", "warnings", "notes"].map((name) => figure(counts[name], name)));
}

export const table = (columns, rows) =>
  h("div.scroll", {}, h("table", {},
    h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col" }, column)))),
    h("tbody", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell)))))));

/** Lines that start with "-" or "+". */
export const diff = (lines) =>
  lines.length > 0 && h("div.diff", {}, lines.map((line) => h(line.startsWith("-") ? "del" : "ins", {}, line)));

/** A finding, or a problem that belongs to no term. */
export function finding({ severity, codes, code, message, file, line, model, withdrawn }, state, ...more) {
  return h(`div.finding.${state === "fixed" ? "fixed" : severity.toLowerCase()}`, {},
    h("div.row", {}, badge(severity), state && badge(state), h("code", {}, (codes ?? [code]).join(" · ")),
      file && h("span.muted", {}, line ? `${file}:${line}` : file), model && h("span.muted", {}, `${withdrawn ? "withdrawn" : "proposed"} by the model ${model}`)),
    h("p", {}, message), withdrawn && h("p.muted", {}, withdrawn), more);
}

/** Most sound terms have an axiom that their definition does not mention. */
const isRoutine = ({ check, severity, codes }) => check === "unmentioned_axiom" && severity === "NOTE" && codes.length === 1;

export function findings(verdict, more = () => null) {
  const shown = (each) => finding(each, verdict.newFindings.includes(each.id) ? "new" : "old", more(each));
  const routine = verdict.findings.filter(isRoutine);
  return [
    verdict.findings.filter((each) => !isRoutine(each)).map(shown),
    verdict.fixedFindings.filter((each) => !isRoutine(each)).map((each) => finding(each, "fixed")),
    verdict.undecided && finding({ severity: "NOTE", code: "UNDECIDED", message: verdict.undecided }),
    routine.length > 0 && h("details", {}, h("summary.muted", {}, `${count(routine.length, "axiom")} that the definition does not mention`), routine.map(shown)),
  ];
}

/** What a commit did to a term: before and after, and what follows now or no longer does. */
export const changes = ({ differences, gained, lost }) => [
  diff(differences.flatMap(({ part, before, after }) =>
    [before && `- ${words(part)}: ${before}`, after && `+ ${words(part)}: ${after}`].filter(Boolean))),
  lost.map((text) => h("p.inference", {}, badge("lost"), text)),
  gained.map((text) => h("p.inference", {}, badge("gained"), text)),
];

/** A form whose result, or refusal, appears below it. */
export function form(fields, action, submit) {
  const button = h("button.primary", {}, action);
  const result = h("div", { "aria-live": "polite" });
  const onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    result.replaceChildren(await submit(Object.fromEntries(new FormData(event.target))).catch(failure));
    button.disabled = false;
  };
  return [h("form.card", { onsubmit }, fields, button), result];
}

export const field = (label, control) => h("label", {}, h("span", {}, label), control);
