// Findings, problems and edits, as lists of terms and a term's own page show them.
import { h } from "./dom.js";
import { badge, block, copyable, diff, folded, words } from "./parts.js";

const MODELS_CHECK = "model_review";
const STATES = { unevaluated: "suppressed or not checked" };

/** A finding, or a problem that belongs to no term. */
export function finding({ id, severity, codes, code, message, file, line, model, withdrawn }, state, ...more) {
  return h(`div.finding.${state === "fixed" || state === "unevaluated" ? state : severity.toLowerCase()}`, { "data-key": id },
    h("div.row", {}, badge(severity), state && badge(state, STATES[state]),
      model && badge("model", `${withdrawn ? "withdrawn" : "proposed"} by the model ${model}`),
      h("code", {}, (codes ?? [code]).join(" · ")), file && h("span.muted", {}, line ? `${file}:${line}` : file)),
    h("p", {}, message), withdrawn && h("p.muted", {}, withdrawn), more);
}

const forShell = (path) => (/^\w[\w./-]*$/.test(path) ? path : `'./${path.replaceAll("'", "'\\''")}'`);

function patchText({ repair, quote, rewording }) {
  if (rewording) return `- ${quote}\n+ ${rewording}`;
  return repair && [...repair.remove.map((axiom) => `- ${axiom}`), ...repair.add.map((axiom) => `+ ${axiom}`)].join("\n");
}

/** What to paste in order to mend a finding, or to accept it. The command finds again only what needs no model. */
function remedies(each, { term }, { files }) {
  const patch = patchText(each);
  // Where several checks found it, only its code silences them all.
  const alone = each.check && Object.keys(each.otherChecks ?? {}).length === 0;
  const rule = alone ? `check: ${each.check}` : `code: ${each.codes[0]}`;
  return block(patch ? "Mend or suppress it" : "Suppress it",
    each.repair && !each.model && copyable("command", "To patch the file, run this in the project's folder",
      `ontostream fix ${files.length === 1 ? forShell(files[0]) : "."} --finding ${each.id} --apply`),
    patch && copyable("patch", "The patch, to make by hand", patch),
    copyable("suppression", "If it is right as it stands, put this in ontostream.yaml",
      `suppress:\n  - ${rule}\n    term: ${JSON.stringify(term)}\n    reason: Say why, for the next reader.`));
}

/** A model's opinion is likelier to be a real mistake than our notes are, so only errors go before it. */
const rank = ({ severity, check }) => (severity === "ERROR" ? 0 : check === MODELS_CHECK ? 1 : 2);

export function findings(verdict, revision, repairs) {
  const repair = ({ id, rewording }) => repairs[id]?.length > 0 &&
    [h("p.muted", {}, rewording ? "Rewording" : "Repair, confirmed by the reasoner"), diff(repairs[id])];
  const state = ({ id }) => (verdict.newFindings.includes(id) ? "new" : "old");
  return folded([
    ...verdict.findings.toSorted((one, other) => rank(one) - rank(other))
      .map((each) => finding(each, state(each), repair(each), remedies(each, verdict, revision.review))),
    ...verdict.unevaluatedFindings.map((each) => finding(each, "unevaluated")),
    ...verdict.fixedFindings.map((each) => finding(each, "fixed")),
    ...(verdict.undecided ? [finding({ severity: "NOTE", code: "UNDECIDED", message: verdict.undecided })] : []),
  ], "finding");
}

export const edits = (differences) =>
  diff(differences.flatMap(({ part, property, before, after }) => {
    const line = (sign, text) => (text === null ? [] : `${sign} ${property || words(part)}: ${text}`);
    return [line("-", before), line("+", after)].flat();
  }));

/** What a commit did to a term: before and after, and what follows now or no longer does. */
export function changes({ differences, gained, lost }) {
  const inference = (state) => (text) => h("p.inference", {}, badge(state), text);
  return [edits(differences), folded([...lost.map(inference("lost")), ...gained.map(inference("gained"))], "inference")];
}
