import { answerCard } from "./answer.js";
import { get, post } from "./api.js";
import { h, redraw, show } from "./dom.js";
import { commentDraft, takeDraft } from "./drafts.js";
import { field, form } from "./forms.js";
import { empty, failure, heading } from "./parts.js";

/** Sends one opinion. After a failure the comment is still there, to be sent again. */
function feedback(answer) {
  const { project, id } = answer;
  const draft = commentDraft(answer);
  const comment = h("input", {
    name: "comment", value: draft.text, oninput: () => draft.save(comment.value),
    placeholder: "A comment (optional), sent with Right or Wrong", "aria-label": "Comment", maxlength: 2000,
  });
  const outcome = h("div");
  let sending = false;
  const send = (helpful) => async () => {
    if (sending) return;
    sending = true;
    try {
      await post(`projects/${project}/feedback`, { id, helpful, comment: comment.value });
      draft.forget();
      row.remove();
      show(outcome, empty(helpful && !comment.value.trim() ? "Thank you." : "Thank you. The maintainers will see it."));
    } catch (error) {
      sending = false;
      show(outcome, failure(error));
    }
  };
  const row = h("div.row.feedback", {}, comment,
    h("button", { id: "right", onclick: send(true) }, "Right"), h("button", { id: "wrong", onclick: send(false) }, "Wrong"));
  return [row, outcome];
}

async function ask({ project, equipment, question }) {
  const answer = await post(`projects/${project}/questions`, { question, equipment });
  return h("section.card", {}, answerCard(answer), feedback(answer));
}

export function askPage(page, linked) {
  const place = { ...linked, ...takeDraft() };
  let wanted = place.project ?? localStorage.getItem("project") ?? "";
  const dropAnswer = () => choices.dispatchEvent(new Event("input", { bubbles: true }));
  const choose = () => {
    localStorage.setItem("project", (wanted = choices.value));
    dropAnswer();
  };
  const choices = h("select", { name: "project", required: true, onchange: choose });
  show(page, heading("Ask"), form([
    h("div.pair", {},
      field("Project", choices),
      field("Unit, where the question names none", h("input", { name: "equipment", maxlength: 200, value: place.equipment, placeholder: "A tag or a name (optional)" }))),
    field("Question", h("input", { name: "question", required: true, maxlength: 1000, value: place.question, placeholder: "Why is the filter's differential pressure high?" })),
  ], "Ask", ask, { keepsDraft: true }));
  return async () => {
    const names = await get("askable");
    const before = choices.value;
    // Another project is never put in the place of the chosen one: its answers would be about another plant.
    if (!wanted && names.length === 1) wanted = names[0];
    redraw(choices,
      h("option", { value: "", disabled: true, "data-key": " " }, names.length > 0 ? "Choose one" : "There is none to ask"),
      names.map((name) => h("option", { "data-key": name }, name)));
    choices.value = names.includes(wanted) ? wanted : "";
    if (choices.value !== before) dropAnswer();
  };
}
