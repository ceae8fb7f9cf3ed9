import { post } from "./api.js";
import { h, show } from "./dom.js";
import { badge, diff, field, form, heading } from "./parts.js";

const EXAMPLE = `@prefix : <http://plant.example/o#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .

:hasPart a owl:ObjectProperty .
:Seal a owl:Class .
:Pump a owl:Class ;
  rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :hasPart ; owl:allValuesFrom :Seal ] .
`;

/** Functional syntax with each IRI cut to its last part. */
const short = (axiom) => axiom.replaceAll(/<[^>\s]*[#/]([^>#/\s]+)>/g, "$1");

async function verify(given) {
  const { verdict, mistakes, explanation, repair, repaired } = await post("verify", given);
  return h("section.card", {},
    h("div.row", {}, badge(verdict), h("code", {}, mistakes.join(" · "))),
    h("p.lead", {}, explanation),
    repair && diff([...repair.remove.map((axiom) => `- ${short(axiom)}`), ...repair.add.map((axiom) => `+ ${short(axiom)}`)]),
    repaired && h("details", {}, h("summary", {}, "The repaired Turtle"), h("pre", {}, repaired)));
}

export function verifyPage(page) {
  show(page, heading("Try an intention"), form([
    field("What you mean, in English", h("input", { name: "intention", required: true, value: "Every pump has at least one seal." })),
    field("What you wrote, in Turtle", h("textarea", { name: "turtle", required: true, rows: 12, spellcheck: "false" }, EXAMPLE)),
  ], "Verify", verify));
}
