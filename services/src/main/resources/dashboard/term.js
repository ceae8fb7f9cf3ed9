import { get } from "./api.js";
import { neighbourhood } from "./charts.js";
import { h, show } from "./dom.js";
import { badge, card, changes, diff, empty, findings, heading, projectLink, revisionLink, revisionName, table, words } from "./parts.js";

/** The definition, with each run of words that a finding quotes in a mark. */
function marked(definition, quotes) {
  const disputed = new Array(definition.length).fill(false);
  for (const quote of quotes.filter((each) => each && definition.includes(each))) {
    disputed.fill(true, definition.indexOf(quote), definition.indexOf(quote) + quote.length);
  }
  const runs = [];
  for (let start = 0, end; start < definition.length; start = end) {
    end = disputed.indexOf(!disputed[start], start);
    if (end < 0) end = definition.length;
    runs.push(disputed[start] ? h("mark", {}, definition.slice(start, end)) : definition.slice(start, end));
  }
  return h("blockquote.lead", {}, runs);
}

const questionRow = ({ text, expected, answer, sparql, model }) => [
  [text, model && h("span.muted", {}, ` (worded by ${model})`),
    sparql && h("details", {}, h("summary.muted", {}, "SPARQL"), h("pre", {}, sparql))],
  words(expected),
  badge(answer === expected ? "passed" : "warning", words(answer)),
];

export const termPage = (page, { project, serial, iri, kind }) => async () => {
  const { revision, verdict, english, manchester, repairs, neighbours } =
    await get(`projects/${project}/revisions/${serial}/term`, { iri, kind });
  const repair = ({ id }) => repairs[id].length > 0 && [h("p.muted", {}, "Suggested repair. The reasoner found that it harms nothing"), diff(repairs[id])];
  const cardOf = (title, content) => content.flat().some(Boolean) && card(title, content);
  show(page,
    heading(verdict.label,
      [["Projects", "#/"], [project, projectLink(project)], [revisionName(revision), revisionLink(revision)]],
      h("span.muted", {}, words(verdict.kind)), verdict.change !== "UNCHANGED" && badge(verdict.change)),
    h("div.columns", {},
      h("div", {},
        card("Definition", verdict.definition ? marked(verdict.definition, verdict.findings.map((each) => each.quote)) : empty("It has none."),
          h("p.muted", {}, verdict.term, verdict.file && ` · ${verdict.file}:${verdict.line}`)),
        cardOf("Findings", findings(verdict, repair)),
        verdict.questions.length > 0 && card("Competency questions",
          table(["Question", "The text expects", "The reasoner says"], verdict.questions.map(questionRow)))),
      h("div", {},
        neighbours.length > 0 && card("Neighbourhood", neighbourhood(revision, verdict, neighbours)),
        cardOf("Axioms", english.map((text, index) => h("div.axiom", {}, h("p", {}, text), h("code.muted", {}, manchester[index])))),
        cardOf("What this commit changed", changes(verdict)))));
};
