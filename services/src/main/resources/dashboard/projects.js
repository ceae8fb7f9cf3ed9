import { get } from "./api.js";
import { findingsPlot } from "./charts.js";
import { h, show } from "./dom.js";
import { ago, badge, card, count, figures, finding, heading, number, projectLink, revisionLink, revisionName, status, table } from "./parts.js";

/** The revisions of main, or where the project has none, of the branch that moved last. */
function mainLine(revisions) {
  const ref = revisions.some((revision) => revision.ref === "main") ? "main" : revisions[0]?.ref;
  return revisions.filter((revision) => revision.ref === ref);
}

const progress = (revision) =>
  revision && !revision.review && h("div.progress", {}, h("progress"),
    h("span.muted", {}, `${revision.documents ? "Manuals" : revisionName(revision)}: ${revision.progress || revision.stage.toLowerCase()}`));

const underWay = ({ revisions, documents }) => [progress(revisions.findLast((each) => !each.review)), progress(documents)];

function tile(project) {
  const line = mainLine(project.revisions);
  const latest = line.find((revision) => revision.review);
  const usable = line.find((revision) => revision.review && revision.usable);
  return h(`a.card.tile.${(latest?.review.status ?? "queued").toLowerCase()}`, { href: projectLink(project.project) },
    h("div.row.spread", {}, h("h2", {}, project.project), latest && status(latest)),
    latest && h("p.muted.clip", {}, revisionName(latest), " · ", ago(latest.receivedAt), latest.message && ` · ${latest.message}`),
    usable && figures(usable.review.counts),
    findingsPlot(line, { width: 320, height: 48 }),
    underWay(project));
}

export const projectsPage = (page) => async () => {
  const projects = await get("projects");
  show(page, heading("Projects"), projects.length > 0
    ? h("div.tiles", {}, projects.map(tile))
    : card("Nothing is published yet", h("p", {}, "This page fills as soon as a commit arrives:"),
      h("pre", {}, "ontostream publish my-ontology.ttl --project my-project")));
};

function commitRow(revision) {
  const counts = revision.review?.counts;
  const name = revisionName(revision);
  return [
    counts ? h("a.nowrap", { href: revisionLink(revision) }, name) : name,
    status(revision),
    [revision.message.split("\n")[0], revision.source && h("code.muted", {}, ` ${revision.source.slice(0, 8)}`)],
    counts && number(counts.affected),
    counts && h("span.row", {},
      counts.newFindings > 0 && badge("new", `${number(counts.newFindings)} new`),
      counts.fixedFindings > 0 && badge("fixed", `${number(counts.fixedFindings)} fixed`)),
    ago(revision.receivedAt),
  ];
}

export const projectPage = (page, place) => async () => {
  const project = await get(`projects/${place.project}`);
  const line = mainLine(project.revisions);
  const latest = line.find((revision) => revision.review);
  const unread = project.documents?.review?.problems ?? [];
  show(page,
    heading(project.project, [["Projects", "#/"]], latest && status(latest)),
    underWay(project),
    latest && card(`Findings on ${latest.ref}`, figures(latest.review.counts),
      findingsPlot(line, { width: Math.max(280, page.clientWidth - 42), height: 150, linked: true })),
    unread.length > 0 && card("Manuals that could not be read", unread.map((problem) => finding(problem))),
    card(count(project.revisions.length, "commit"),
      table(["Revision", "Status", "Commit", "Terms affected", "Findings", "When"], project.revisions.map(commitRow))));
};
