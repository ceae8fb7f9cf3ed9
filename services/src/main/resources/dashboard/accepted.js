import { get } from "./api.js";
import { h, redraw } from "./dom.js";
import { badge, card, empty, heading, number, table, trailTo, words } from "./parts.js";

const TONES = { HOLDS: "passed", BROKEN: "failed", UNREAD: "failed", UNDECIDED: "undecided" };

export const acceptedPage = (page, { project, serial }) => async () => {
  const path = `projects/${project}/revisions/${serial}`;
  const [{ revision }, { file, total, holding, questions }] = await Promise.all([get(path, { limit: 0 }), get(`${path}/questions`)]);
  const row = ({ text, line, state, message, answer }) =>
    [[text, answer && h("p.muted", {}, `Accepted answer: ${answer}`), message && h("p.muted", {}, message)], badge(TONES[state], words(state)), h("span.muted", {}, `${file}:${line}`)];
  redraw(page,
    heading("Accepted questions", trailTo(project, revision)),
    card(`${number(holding)} of ${number(total)} passed`, table(["Question", "State", "Where"], questions.map(row)),
      total > questions.length && empty(`The other ${number(total - questions.length)} are in the file.`)));
};
