import { get } from "./api.js";
import { findingsPlot } from "./charts.js";
import { h, redraw } from "./dom.js";
import { finding } from "./findings.js";
import {
  ago, badge, baseOf, card, commitStatus, count, figures, folded, heading, joined, number, offsetOf, pager, projectLink, revisionLink,
  revisionName, setAddress, shortHash, status, table,
} from "./parts.js";
import { may } from "./session.js";

const PAGE = 50;

/** The revisions of main, or where the project has none, of the branch that moved last. */
function mainLine(revisions) {
  const ref = revisions.some((revision) => revision.ref === "main") ? "main" : revisions[0]?.ref;
  return revisions.filter((revision) => revision.ref === ref);
}

const progress = (revision) =>
  revision && !revision.review && h("div.progress", { "data-key": `progress ${revision.documents}` }, h("progress"),
    h("span.muted", {}, `${revision.documents ? "Manuals" : revisionName(revision)}: ${revision.progress || revision.stage.toLowerCase()}`));

const underWay = ({ revisions, documents }) => [progress(revisions.findLast((each) => !each.review)), progress(documents)];

/** An unusable commit has no figures of its own, so it shows those that answers still come from, and says so. */
function standing(line) {
  const [latest, usable] = [line.find((each) => each.review), line.find((each) => each.review && each.usable)];
  return [
    latest !== usable && h("p.muted", { "data-key": "unusable" },
      `${revisionName(latest)} could not be read.`, usable && ` These are the figures of ${revisionName(usable)}.`),
    usable && figures(usable.review.counts),
  ];
}

function tile(project) {
  const line = mainLine(project.revisions);
  const latest = line.find((revision) => revision.review);
  return h(`a.card.tile.${(latest?.review.status ?? "queued").toLowerCase()}`, { href: projectLink(project.project), "data-key": project.project },
    h("div.row.spread", {}, h("h2", {}, project.project), latest && status(latest)),
    latest && h("p.muted.clip", {}, joined([revisionName(latest), ago(latest.receivedAt), latest.message])),
    standing(line),
    findingsPlot(line, { width: 320, height: 48 }),
    underWay(project));
}

export const projectsPage = (page) => async () => {
  const projects = await get("projects");
  redraw(page, heading("Projects"), projects.length > 0
    ? h("div.tiles", {}, projects.map(tile))
    : card("Nothing is published yet", h("p", {}, "This page fills as soon as a commit arrives:"),
      h("pre", {}, "ontostream publish my-ontology.ttl --project my-project")));
};

const commitRow = (bases) => (revision) => {
  const counts = revision.review?.counts;
  const moved = (state, value) => value > 0 && badge(state, `${number(value)} ${state}`);
  return [
    counts ? h("a", { href: revisionLink(revision) }, revisionName(revision)) : revisionName(revision),
    commitStatus(revision),
    joined([revision.message.split("\n")[0], revision.author && h("span.muted", {}, revision.author),
      revision.source && h("code.muted", {}, shortHash(revision.source))]),
    counts && revision.usable && baseOf(revision, bases[revision.base]),
    counts && revision.usable && number(counts.affected),
    counts && joined([moved("new", counts.newFindings), moved("fixed", counts.fixedFindings)], " "),
    ago(revision.receivedAt),
  ];
};

export function projectPage(page, place, reload) {
  let offset = offsetOf(place.offset);
  const turnTo = (next) => {
    offset = next;
    setAddress(projectLink(place.project), { offset });
    reload();
  };
  return async () => {
    const project = await get(`projects/${place.project}`);
    const line = mainLine(project.revisions);
    const latest = line.find((revision) => revision.review);
    const unread = project.documents?.review?.problems ?? [];
    const listed = project.revisions.slice(offset, offset + PAGE);
    redraw(page,
      heading(project.project, [["Projects", "#/"]], latest && status(latest),
        h("span.row.actions", {},
          may("ASK", project.project) && h("a", { href: `#/ask?project=${project.project}` }, "Ask"),
          h("a", { href: `${projectLink(project.project)}/gaps` }, "Gaps and feedback"))),
      underWay(project),
      latest && card(`Findings on ${latest.ref}`, standing(line),
        findingsPlot(line, { width: Math.max(280, page.clientWidth - 42), height: 150, linked: true })),
      unread.length > 0 && card("Manuals that could not be read", folded(unread.map((problem) => finding(problem)), "problem")),
      card(count(project.revisions.length, "commit"),
        table(["Revision", "Status", "Commit", "Compared with", "Terms affected", "Findings", "When"],
          listed.map(commitRow(project.bases)), listed.map((each) => each.serial)),
        pager(project.revisions.length, offset, PAGE, turnTo)));
  };
}
