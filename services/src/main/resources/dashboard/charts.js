import { svg } from "./dom.js";
import { count, number, revisionLink, revisionName, termLink } from "./parts.js";

const SERIES = ["errors", "warnings", "notes"];
const MIN_BARS = 16;

/** Findings over time: a stacked bar for each closed revision, given newest first. */
export function findingsPlot(revisions, { width, height, linked }) {
  const bars = revisions.filter((revision) => revision.review).reverse();
  const total = ({ review }) => SERIES.reduce((sum, name) => sum + review.counts[name], 0);
  const top = Math.max(1, ...bars.map(total));
  const step = width / Math.max(MIN_BARS, bars.length);
  const ceiling = linked ? 18 : 0;
  const bar = (revision, index) => {
    const { counts, status } = revision.review;
    const place = { x: index * step + step * 0.12, width: step * 0.76 };
    let base = height - 4;
    return svg(linked ? "a" : "g", { href: linked && revisionLink(revision), tabindex: linked && -1 },
      svg("title", {}, `${revisionName(revision)}: ${revision.usable ? SERIES.map((name) => count(counts[name], name.slice(0, -1))).join(", ") : "unusable"}`),
      svg("rect", { ...place, y: height - 3, height: 3, class: status.toLowerCase() }),
      SERIES.filter((name) => counts[name]).map((name) => {
        const tall = Math.max(2, (counts[name] / top) * (height - 8 - ceiling));
        return svg("rect", { ...place, y: (base -= tall), height: tall, class: name });
      }));
  };
  return svg("svg", { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `Findings over ${count(bars.length, "revision")}` },
    linked && [svg("line", { x1: 0, x2: width, y1: ceiling + 4, y2: ceiling + 4 }), svg("text", { x: 0, y: 13 }, number(top))],
    bars.map(bar));
}

/** Parents above the term, children below it, and the classes that its axioms name to its right. */
export function neighbourhood(revision, verdict, neighbours) {
  const [row, boxWidth, boxHeight, left, right] = [38, 176, 28, 30, 244];
  const of = (relation) => neighbours.filter((each) => each.relation === relation);
  const [parents, children, named] = [of("parent"), of("child"), of("named")];
  const middle = Math.max(parents.length, Math.floor(named.length / 2));
  const firstNamed = middle - Math.floor(named.length / 2);
  const centre = (line) => line * row + boxHeight / 2 + 2;
  const box = (x, line, { label, term }, kind) =>
    svg(kind === "self" ? "g" : "a", { class: kind, href: kind !== "self" && termLink(revision, term) },
      svg("title", {}, label),
      svg("rect", { x, y: line * row + 2, width: boxWidth, height: boxHeight, rx: 7 }),
      svg("text", { x: x + 10, y: centre(line) + 4.5 }, label.length > 24 ? `${label.slice(0, 23)}…` : label));
  const edge = (d, kind) => svg("path", { d, class: kind });
  const lines = Math.max(middle + 1 + children.length, firstNamed + named.length);
  return svg("svg", { class: "graph", viewBox: `0 0 ${right + boxWidth + 2} ${lines * row}`, role: "group", "aria-label": "Neighbourhood" },
    parents.map((each, index) => [edge(`M12 ${centre(middle - index - 1)} V${centre(middle)} H${left}`), box(2, middle - index - 1, each)]),
    children.map((each, index) => [edge(`M${left + 12} ${centre(middle)} V${centre(middle + index + 1)} h16`), box(left + 28, middle + index + 1, each)]),
    named.map((each, index) => [
      edge(`M${left + boxWidth} ${centre(middle)} C${right} ${centre(middle)} ${right - 12} ${centre(firstNamed + index)} ${right} ${centre(firstNamed + index)}`, "named"),
      box(right, firstNamed + index, each),
    ]),
    box(left, middle, verdict, "self"));
}
