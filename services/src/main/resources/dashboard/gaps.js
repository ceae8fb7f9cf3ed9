import { answerCard } from "./answer.js";
import { get, query } from "./api.js";
import { h, redraw } from "./dom.js";
import {
  ago, badge, block, count, empty, folded, heading, joined, localName, offsetOf, pager, projectLink, setAddress, tabs, termLink, trailTo,
} from "./parts.js";
import { may } from "./session.js";

const PAGE = 25;
const STATES = [["open", "Open"], ["commented", "Comments"], ["closed", "Closed"], ["all", "All"]];
const NONE = {
  open: "No question is waiting for an answer.",
  commented: "No operator has written a comment. An answer that was marked wrong is under Open.",
  closed: "No gap is closed.",
  all: "No question was declined or marked wrong, and no comment was written.",
};

const opinion = ({ helpful, comment, at, answer }) =>
  h(`div.finding.${helpful ? "passed" : "failed"}`, { "data-key": at },
    h("div.row", {}, badge(helpful ? "passed" : "failed", helpful ? "marked right" : "marked wrong"), h("span.muted", {}, ago(at))),
    comment && h("p", {}, comment),
    answer && block(`On the answer “${answer.answer || answer.text.split("\n")[0]}”`, answerCard(answer)));

const entry = (project) => ({ question, count: times, kind, term, closed, lastAskedAt, answer, comments }) =>
  h("article.term", { "data-key": question },
    h("div.row", {}, h("h3", {}, question), closed && badge("fixed", "closed")),
    h("p.muted", {}, joined([
      kind && (kind === "ONTOLOGY" ? "In the ontology" : "In the manuals"),
      term && h("a", { href: termLink({ project, serial: "latest" }, term) }, localName(term)),
      answer?.asked?.equipment && `unit ${answer.asked.equipment}`,
      times > 0 && `asked in vain ${count(times, "time")}`,
      kind === "ONTOLOGY" && !closed && answer?.status === "ANSWERED" && answer.terms.length === 0 && "answered, but with no term to cite",
      ago(lastAskedAt),
      may("ASK", project) && h("a", { href: `#/ask?${query({ project, question, equipment: answer?.asked?.equipment ?? "" })}` }, "Ask it again"),
    ])),
    answer && block(answer.status === "DECLINED" ? "Why it was declined" : "Its latest answer", answerCard(answer)),
    folded(comments.map(opinion), "opinion"));

export function gapsPage(page, { project, ...given }, reload) {
  const filter = { state: given.state ?? "open", offset: offsetOf(given.offset) };
  const choose = (change) => {
    Object.assign(filter, { offset: 0 }, change);
    setAddress(`${projectLink(project)}/gaps`, filter);
    reload();
  };
  return async () => {
    const { state, offset } = filter;
    const { total, items } = await get(`projects/${project}/gaps/questions`, { state, offset, limit: PAGE });
    redraw(page,
      heading("Gaps and feedback", trailTo(project)),
      h("section.card", {},
        tabs("Which questions", STATES.map(([name, text]) => [name, text, name === state ? total : null]), state, (name) => choose({ state: name })),
        h("div", {}, total > 0 ? items.map(entry(project)) : empty(NONE[state]), pager(total, offset, PAGE, (to) => choose({ offset: to })))));
  };
}
