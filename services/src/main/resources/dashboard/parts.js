// What several pages show in the same way.
import { query } from "./api.js";
import { h } from "./dom.js";

export const number = (value) => value.toLocaleString("en");
export const plural = (value, noun) => (value === 1 ? noun : `${noun}s`);
export const count = (value, noun) => `${number(value)} ${plural(value, noun)}`;
export const words = (symbol) => symbol.toLowerCase().replaceAll("_", " ");
export const badge = (symbol, text = words(symbol)) => h(`span.badge.${symbol.toLowerCase()}`, {}, text);
export const failure = (error) => h("p.failure", { role: "alert" }, error.message);
export const card = (title, ...content) => h("section.card", { "data-key": title.replaceAll(/[\d,]/g, "") }, h("h2", {}, title), content);
export const empty = (text) => h("p.muted", {}, text);
export const joined = (parts, separator = " · ") => parts.filter(Boolean).map((part, index) => [index > 0 && separator, part]);
export const localName = (iri) => iri.replace(/.*[#/](?=.)/s, "");

/** Functional syntax with each IRI cut to its last part. */
export const shortAxiom = (axiom) => axiom.replaceAll(/<([^>\s]+)>/g, (_, iri) => localName(iri));

export const projectLink = (project) => `#/projects/${project}`;
export const revisionLink = ({ project, serial }) => `${projectLink(project)}/revisions/${serial}`;
export const termLink = (revision, iri, kind) => `${revisionLink(revision)}/term?${query({ iri, kind })}`;
export const revisionName = ({ ref, revision }) => `${ref} #${revision}`;
export const shortHash = (source) => (/^[0-9a-f]{40,}$/.test(source) ? source.slice(0, 8) : source);

export const trailTo = (project, revision) =>
  [["Projects", "#/"], [project, projectLink(project)], ...(revision ? [[revisionName(revision), revisionLink(revision)]] : [])];

/** Lets the address follow a page's filter, so that the list can be linked to and come back to. */
export const setAddress = (link, values) => history.replaceState(history.state, "", `${link}?${query(values)}`);

/** The page's title, under links to the pages above it. */
export const heading = (title, trail = [], ...beside) =>
  h("header.heading", {},
    trail.length > 0 && h("nav.trail", { "aria-label": "Breadcrumb" }, trail.map(([text, href]) => h("a", { href }, text))),
    h("div.row", {}, h("h1", {}, title), beside));

export function ago(millis) {
  const minutes = Math.floor((Date.now() - millis) / 60_000);
  const text = minutes < 1 ? "just now"
    : minutes < 60 ? `${minutes} min ago`
    : minutes < 2880 ? `${Math.floor(minutes / 60)} h ago`
    : `${Math.floor(minutes / 1440)} days ago`;
  return h("time", { title: new Date(millis).toLocaleString() }, text);
}

/** How the ontology stands as a whole. */
export const status = (revision) => badge(revision.review?.status ?? revision.stage);

const LASTING = { FAILED: "older errors remain", INCOMPLETE: "older gaps remain" };

/** What a commit brought, as on its pull request. An older error does not fail it. */
export const commitStatus = ({ review, stage }) =>
  [badge(review?.sinceStatus ?? stage), review && review.status !== review.sinceStatus && h("span.muted", {}, ` ${LASTING[review.status] ?? ""}`)];

/** What a revision's "new" and "fixed" are measured against. */
export function baseOf(revision, base) {
  if (!base) return revision.base ? "a revision that is no longer kept" : "nothing";
  if (base.commit) return h("a", { href: revisionLink(base) }, revisionName(base));
  return base.source ? ["merge base ", h("code", {}, shortHash(base.source))] : "a deleted branch";
}

export function figures(counts) {
  const figure = (noun) => {
    const value = counts[`${noun}s`];
    return h(`div.figure.${value ? `${noun}s` : "none"}`, {}, h("b", {}, number(value)), plural(value, noun));
  };
  return h("div.figures", {}, ["term", "error", "warning", "note"].map(figure));
}

/** On a phone each row of a wide table becomes a block, whose cells carry their columns' names. */
export const table = (columns, rows, keys = []) =>
  h("div.scroll", {}, h(columns.length > 3 ? "table.stacks" : "table", {},
    h("thead", {}, h("tr", {}, columns.map((column) => h("th", { scope: "col" }, column)))),
    h("tbody", {}, rows.map((cells, row) =>
      h("tr", { "data-key": keys[row] }, cells.map((cell, index) => h("td", { "data-label": columns[index] }, h("div", {}, cell))))))));

export const block = (summary, ...content) => h("details", {}, h("summary", {}, summary), h("div.stack", {}, content));

/** The first few, and the rest behind a line that counts them. */
export const folded = (items, noun, shown = 5) =>
  items.length <= shown + 1 ? items : [items.slice(0, shown), block(count(items.length - shown, `more ${noun}`), items.slice(shown))];

/** Lines that start with "-" or "+". */
export const diff = (lines) =>
  lines.length > 0 && h("div.diff", {}, folded(lines.map((line) => h(line.startsWith("-") ? "del" : "ins", {}, line)), "line", 12));

export const tabs = (label, choices, chosen, choose) =>
  h("div.tabs", { role: "group", "aria-label": label }, choices.map(([name, text, figure]) =>
    h("button", { id: `show-${name}`, "aria-pressed": String(name === chosen), onclick: () => choose(name) },
      text, figure != null && h("span.muted", {}, ` ${number(figure)}`))));

export function pager(total, offset, size, turnTo) {
  const turn = (id, to, disabled) => h("button", { id, disabled, onclick: (event) => {
    event.target.closest(".card").scrollIntoView();
    turnTo(to);
  } }, id);
  return (total > size || offset > 0) && h("div.row.spread", { "data-key": "pager" },
    turn("Previous", Math.max(0, Math.min(offset, total) - size), offset === 0),
    offset < total && h("span.muted", {}, `${number(offset + 1)} to ${number(Math.min(total, offset + size))} of ${number(total)}`),
    turn("Next", offset + size, offset + size >= total));
}

export const offsetOf = (text) => Math.max(0, Number.parseInt(text) || 0);

/** Where there is no clipboard, as over plain HTTP, the text is selected for the reader to copy. */
async function copy({ target }) {
  const text = target.closest(".copyable").querySelector("pre");
  try {
    await navigator.clipboard.writeText(text.textContent);
    target.textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(text);
    target.textContent = "Selected";
  }
}

export const copyable = (name, title, text) =>
  h(`div.copyable.${name}`, {},
    h("div.row.spread", {}, h("span.muted", {}, title), h("button.small", { onclick: copy, "aria-label": `Copy the ${name}` }, "Copy")),
    h("pre", {}, text));
