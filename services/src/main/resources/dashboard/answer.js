// An answer with all that a reader needs to check it.
import { query } from "./api.js";
import { h } from "./dom.js";
import { badge, block, joined, projectLink, shortAxiom, termLink } from "./parts.js";
import { may } from "./session.js";

const ORIGINS = { MANUALS: "from the manuals", ONTOLOGY: "from the ontology", MODEL: "by a language model", NONE: "" };

const linkedTerm = (project, iri, text, style = "a") =>
  may("READ", project) ? h(style, { href: termLink({ project, serial: "latest" }, iri) }, text) : text;

/** The citations close an answer's first line, in the order of its terms. */
function lead({ project, terms }, line) {
  const parts = line.split(/(\[[^[\]:]+: [^[\]]+\])/);
  const firstCitation = Math.max(0, (parts.length - 1) / 2 - terms.length);
  return h("p.lead", {}, parts.map((part, index) => {
    const term = index % 2 === 1 && terms[(index - 1) / 2 - firstCitation];
    return term ? linkedTerm(project, term, part, "a.citation") : part;
  }));
}

function placeOf({ document, heading, page, printedPage }) {
  return [document, heading, (printedPage || page) && `page ${printedPage || page}`].filter(Boolean).join(", ");
}

function sourceLink({ project }, source) {
  const { document, page, heading, quote, edition } = source;
  return h("p", {}, h("a.source", { href: `${projectLink(project)}/manual?${query({ document, page, heading, quote })}` }, placeOf(source)),
    edition && h("span.muted", {}, ` · ${edition}`));
}

/** A line that quotes a source ends with its place, which becomes the link. */
function evidence(answer, lines) {
  const sources = [...answer.sources, answer.nearest].filter(Boolean);
  const ending = (source) => ` (${placeOf(source)})`;
  const quoted = lines.map((line) => {
    const index = sources.findIndex((source) => line.endsWith(ending(source)));
    if (index < 0) return h("p", {}, line);
    const [source] = sources.splice(index, 1);
    return h("blockquote", {}, line.slice(0, -ending(source).length), sourceLink(answer, source));
  });
  return [quoted, sources.map((source) => h("blockquote", {}, `“${source.quote}”`, sourceLink(answer, source)))];
}

const provenance = ({ project, units = [], origin, model, revision, manualsRevision }) =>
  h("span.muted", {}, joined([
    [ORIGINS[origin], model && `(${model})`].filter(Boolean).join(" "),
    `project ${project}`,
    units.length > 0 && `about ${units.join(", ")}`,
    revision > 0 && `ontology #${revision}`,
    manualsRevision > 0 && origin !== "ONTOLOGY" && `manuals #${manualsRevision}`,
  ]));

export function answerCard(answer) {
  const [first, ...rest] = answer.text.split("\n");
  return h("div.stack.answer", {},
    h("div.row", {}, badge(answer.status), provenance(answer)),
    lead(answer, first),
    evidence(answer, rest),
    answer.axioms.length > 0 && block("The axioms", h("pre", {}, answer.axioms.map(shortAxiom).join("\n"))));
}
