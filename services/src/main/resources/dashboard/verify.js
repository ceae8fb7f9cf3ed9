import { post } from "./api.js";
import { h, show } from "./dom.js";
import { takeDraft } from "./drafts.js";
import { field, form } from "./forms.js";
import { badge, block, copyable, diff, heading, shortAxiom } from "./parts.js";

const EXAMPLE = `@prefix : <http://plant.example/o#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .

:hasPart a owl:ObjectProperty .
:Seal a owl:Class .
:Pump a owl:Class ;
  rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :hasPart ; owl:allValuesFrom :Seal ] .
`;

async function verify(given) {
  const { verdict, mistakes, readings, explanation, claims, model, repair, repaired } = await post("verify", given);
  const lines = (sign, axioms) => axioms.map((axiom) => `${sign} ${shortAxiom(axiom)}`);
  return h("section.card.verdict", {},
    h("div.row", {}, badge(verdict), h("code", {}, mistakes.join(" · ")), model && badge("model", `with the model ${model}`)),
    h("p.lead", {}, explanation),
    readings.length > 0 && h("div.reading", {},
      h("h2", {}, verdict === "UNDECIDED" ? "Your sentence may mean" : "Your sentence was read as"),
      ...readings.map((reading) => h("p", {}, reading)),
      claims.length > 0 && h("pre", {}, claims.map(shortAxiom).join("\n"))),
    repair && diff([...lines("-", repair.remove), ...lines("+", repair.add)]),
    repaired && block("The repaired Turtle", copyable("repair", "", repaired)));
}

export function verifyPage(page) {
  const { intention = "Every pump has at least one seal.", turtle = EXAMPLE } = takeDraft();
  show(page, heading("Try an intention"), form([
    field("What you mean, in English", h("input", { name: "intention", required: true, value: intention })),
    field("What you wrote, in Turtle", h("textarea", { name: "turtle", required: true, rows: 12, spellcheck: "false" }, turtle)),
  ], "Verify", verify, { keepsDraft: true }));
}
