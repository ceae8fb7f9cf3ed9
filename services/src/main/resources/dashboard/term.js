import { get } from "./api.js";
import { neighbourhood } from "./charts.js";
import { h, redraw } from "./dom.js";
import { changes, findings } from "./findings.js";
import { badge, block, card, empty, folded, heading, joined, localName, number, table, termLink, trailTo, words } from "./parts.js";

const DRAWN = 8;
const RELATIONS = { parent: "parents", child: "children", named: "classes that its axioms name" };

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
    sparql && block("SPARQL", h("pre", {}, sparql))],
  words(expected),
  badge(answer === expected ? "passed" : "warning", words(answer)),
];

/** The first few of each relation are drawn, and all are listed below where there are more. */
function surroundings({ revision, verdict, neighbours, neighbourCounts }) {
  const groups = Object.entries(Object.groupBy(neighbours, (each) => each.relation));
  const link = ({ term, label }) => h("a", { href: termLink(revision, term) }, label);
  const all = ([relation, listed]) => {
    const total = neighbourCounts[relation];
    return total > DRAWN && block(`${DRAWN} of ${number(total)} ${RELATIONS[relation]} are drawn`,
      h("p", {}, joined([...listed.map(link), total > listed.length && `and ${number(total - listed.length)} more`], ", ")));
  };
  return neighbours.length > 0 &&
    card("Neighbourhood", neighbourhood(revision, verdict, groups.flatMap(([, listed]) => listed.slice(0, DRAWN))), groups.map(all));
}

function definition({ verdict, judged, statements }) {
  const unjudged = verdict.change === "REMOVED" ? "This commit removed it."
    : statements.length === 0 && "The project's own files do not describe it, so it is not reviewed here.";
  const said = statements.filter(({ after }) => after !== verdict.label && after !== "…")
    .map(({ property, after }) => h("p", {}, property && h("span.muted", {}, `${property}: `), after));
  return card(judged ? "Definition" : "About it",
    verdict.definition ? marked(verdict.definition, verdict.findings.map((each) => each.quote)) : (judged || unjudged) && empty(judged ? "It has none." : unjudged),
    folded(said, "statement", judged ? 3 : 12),
    h("p.muted", {}, joined([verdict.term, verdict.file && [verdict.file, verdict.line].filter(Boolean).join(":")])));
}

function present(term) {
  const { revision, verdict, english, manchester, repairs } = term;
  const cardOf = (title, content) => content.flat().some(Boolean) && card(title, content);
  return [
    heading(verdict.label, trailTo(revision.project, revision),
      h("span.muted", {}, words(verdict.kind)), verdict.change !== "UNCHANGED" && badge(verdict.change)),
    h("div.columns", {},
      h("div", {},
        definition(term),
        cardOf("Findings", findings(verdict, revision, repairs)),
        verdict.questions.length > 0 && card("Competency questions",
          table(["Question", "The text expects", "The reasoner says"], verdict.questions.map(questionRow)))),
      h("div", {},
        surroundings(term),
        cardOf("Axioms", english.map((text, index) => h("div.axiom", {}, h("p", {}, text), h("code.muted", {}, manchester[index])))),
        cardOf("What this commit changed", changes(verdict)))),
  ];
}

export const termPage = (page, { project, serial, iri = "", kind }) => async () => {
  const path = `projects/${project}/revisions/${serial}`;
  const tooOld = async (error) => {
    const listing = error.status === 404 && await get(path, { limit: 0 });
    if (!listing || listing.whole) throw error;
    return [
      heading(localName(iri), trailTo(project, listing.revision)),
      card("This commit is old", h("p", {}, "Only its review is kept, and not its terms. ",
        h("a", { href: termLink({ project, serial: "latest" }, iri, kind) }, "See the term as main has it now."))),
    ];
  };
  redraw(page, await get(`${path}/term`, { iri, kind }).then(present, tooOld));
};
