import { h, show } from "./dom.js";
import { saveDraft } from "./drafts.js";
import { failure } from "./parts.js";

/** A form whose result, or refusal, stands below it for as long as the fields are those that gave it. */
export function form(fields, action, submit, { keepsDraft = false } = {}) {
  const button = h("button.primary", {}, action);
  const result = h("div", { "aria-live": "polite" });
  let pending;
  const settle = (...content) => {
    pending = undefined;
    button.ariaDisabled = null;
    show(result, content);
  };
  const onsubmit = async (event) => {
    event.preventDefault();
    if (pending) return;
    const request = (pending = submit(Object.fromEntries(new FormData(event.target))).catch(failure));
    // A disabled button would lose the keyboard's focus.
    button.ariaDisabled = "true";
    show(result, h("div.progress", {}, h("progress", { "aria-label": "Working" })));
    const outcome = await request;
    if (request === pending) settle(outcome);
  };
  const oninput = ({ isTrusted, target }) => {
    if (isTrusted && keepsDraft) saveDraft(target.form);
    settle();
  };
  return [h("form.card", { onsubmit, oninput }, fields, button), result];
}

export const field = (label, control) => h("label", {}, h("span", {}, label), control);
