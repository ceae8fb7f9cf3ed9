import { get, post } from "./api.js";
import { h, show } from "./dom.js";
import { badge, failure, field, form, heading, termLink } from "./parts.js";

const ORIGINS = { MANUALS: "from the manuals", ONTOLOGY: "from the ontology", MODEL: "by a language model", NONE: "" };

/** The citations close an answer's first line, in the order of its terms. */
function cited({ project, text, terms }) {
  const [first, ...rest] = text.split("\n");
  const parts = first.split(/(\[[^[\]:]+: [^[\]]+\])/);
  const firstCitation = Math.max(0, (parts.length - 1) / 2 - terms.length);
  const link = (part, index) => {
    const term = index % 2 === 1 && terms[(index - 1) / 2 - firstCitation];
    return term ? h("a.citation", { href: termLink({ project, serial: "latest" }, term) }, part) : part;
  };
  return [h("p.lead", {}, parts.map(link)), rest.map((line) => h("blockquote", {}, line))];
}

function feedback({ project, id }) {
  const comment = h("input", { placeholder: "What was wrong or missing? (optional)", "aria-label": "Comment", maxlength: 2000 });
  const send = (helpful) => () =>
    post(`projects/${project}/feedback`, { id, helpful, comment: comment.value })
      .then(() => h("span.muted", {}, "Thank you. The maintainers will see it."), failure)
      .then((reply) => show(row, reply));
  const row = h("div.row.feedback", {}, comment,
    h("button", { id: "right", onclick: send(true) }, "Right"), h("button", { id: "wrong", onclick: send(false) }, "Wrong"));
  return row;
}

async function ask({ project, question }) {
  const answer = await post(`projects/${encodeURIComponent(project)}/questions`, { question });
  return h("section.card", {},
    h("div.row", {}, badge(answer.status), h("span.muted", {}, ORIGINS[answer.origin], answer.model && ` (${answer.model})`, ` at revision ${answer.revision}`)),
    cited(answer), feedback(answer));
}

export function askPage(page, { project }) {
  const choices = h("select", { name: "project", required: true });
  show(page, heading("Ask"), form([
    field("Project", choices),
    field("Question", h("input", { name: "question", required: true, maxlength: 1000, placeholder: "Why is the filter's differential pressure high?" })),
  ], "Ask", ask));
  return async () => {
    // An operator's token may name projects that it can ask about but not read.
    const [grant, readable] = await Promise.all([get("session"), get("projects")]);
    const names = new Set([...readable.map((each) => each.project), ...grant.projects.filter((name) => name !== "*")]);
    if (project) names.add(project);
    const chosen = choices.value || project;
    if (names.size !== choices.length) show(choices, [...names].map((name) => h("option", { selected: name === chosen }, name)));
  };
}
