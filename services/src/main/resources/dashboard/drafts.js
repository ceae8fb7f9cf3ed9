// What was typed into a form outlives a reload of its page, but not a sign-out.
const DRAFT = "draft";

let reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";

export const forgetDraft = () =>
  Object.keys(sessionStorage).filter((key) => key.startsWith(DRAFT)).forEach((key) => sessionStorage.removeItem(key));

/** A comment that is not yet sent comes back whenever its question is asked again. */
export function commentDraft({ project, question, asked }) {
  const key = DRAFT + JSON.stringify([project, asked?.equipment ?? "", question]);
  return {
    text: sessionStorage.getItem(key) ?? "",
    save: (text) => sessionStorage.setItem(key, text),
    forget: () => sessionStorage.removeItem(key),
  };
}

export function saveDraft(form) {
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify({ hash: location.hash, values: Object.fromEntries(new FormData(form)) }));
  } catch {
    // An ontology may be larger than the storage, and an older draft must not stand in for it.
    sessionStorage.removeItem(DRAFT);
  }
}

/** The fields' values by their names, for the page that was reloaded and for no later one. */
export function takeDraft() {
  const draft = reloaded && JSON.parse(sessionStorage.getItem(DRAFT));
  reloaded = false;
  return draft?.hash === location.hash ? draft.values : {};
}
