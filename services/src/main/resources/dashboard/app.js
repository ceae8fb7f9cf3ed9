import { acceptedPage } from "./accepted.js";
import { askPage } from "./ask.js";
import { h, redraw, show } from "./dom.js";
import { gapsPage } from "./gaps.js";
import { follow } from "./live.js";
import { manualPage } from "./manual.js";
import { failure, heading } from "./parts.js";
import { projectPage, projectsPage } from "./projects.js";
import { revisionPage } from "./revision.js";
import { loadSession, may, signInPage, signOut } from "./session.js";
import { systemPage } from "./system.js";
import { termPage } from "./term.js";
import { verifyPage } from "./verify.js";

const PROJECT = "/projects/(?<project>[\\w.-]+)";
const REVISION = `${PROJECT}/revisions/(?<serial>\\w+)`;

// A page fills its container once, and may return a function that reads its data again. It is also given
// a function that asks for such a read. A draft holds typed text, so it is kept until the tab closes.
const ROUTES = [
  { path: "/", page: projectsPage },
  { path: PROJECT, page: projectPage },
  { path: `${PROJECT}/gaps`, page: gapsPage, everyMillis: 10_000 },
  { path: `${PROJECT}/manual`, page: manualPage, section: "#/ask" },
  { path: REVISION, page: revisionPage },
  { path: `${REVISION}/term`, page: termPage },
  { path: `${REVISION}/questions`, page: acceptedPage },
  { path: "/ask", page: askPage, section: "#/ask", draft: true },
  { path: "/verify", page: verifyPage, section: "#/verify", draft: true },
  { path: "/system", page: systemPage, section: "#/system", everyMillis: 2000 },
];
const MOST_VIEWS_KEPT = 20;

const main = document.querySelector("main");
const links = document.querySelectorAll("nav[aria-label=Sections] a");

/** The pages that were left, as they were, by address. */
const left = new Map();
let current;

function create(hash) {
  const [, path, parameters] = /^#?([^?]*)\??(.*)$/s.exec(hash);
  const match = (route) => new RegExp(`^${route.path}$`).exec(path || "/");
  const route = ROUTES.find(match) ?? ROUTES[0];
  const named = match(route)?.groups;
  const view = { section: "#/", everyMillis: 30_000, ...route, project: named?.project, notice: h("div"), container: h("div") };
  view.load = route.page(view.container, { ...Object.fromEntries(new URLSearchParams(parameters)), ...named }, () => refresh(view));
  if (!view.container.hasChildNodes()) show(view.notice, h("div.progress", {}, h("progress", { "aria-label": "Loading" })));
  return view;
}

function leave(hash) {
  left.delete(hash);
  left.set(hash, Object.assign(current, { scroll: scrollY, focus: document.activeElement }));
  const others = [...left].filter(([, view]) => !view.draft);
  if (others.length > MOST_VIEWS_KEPT) left.delete(others[0][0]);
}

function navigate() {
  const returning = history.state?.visited;
  const earlier = left.get(location.hash);
  history.replaceState({ visited: true }, "");
  // A link that fills in a form gets what it names, and not what was last chosen there.
  const resumes = returning || (earlier?.draft && !location.hash.includes("?"));
  current = earlier && resumes ? earlier : create(location.hash);
  for (const link of links) link.ariaCurrent = link.hash === current.section ? "page" : null;
  show(main, current.notice, current.container);
  (returning && main.contains(current.focus) ? current.focus : main).focus({ preventScroll: true });
  scrollTo(0, (returning && current.scroll) || 0);
  refresh(current);
}

/** Reads one at a time: what happens during a read causes one more, however much it is. */
async function refresh(view) {
  view.outdated = true;
  if (view.loading) return;
  view.loading = true;
  clearTimeout(view.timer);
  while (view.outdated && view === current) {
    view.outdated = false;
    await read(view);
  }
  view.loading = false;
  if (view === current) view.timer = setTimeout(() => refresh(view), view.everyMillis);
}

async function read(view) {
  try {
    offer(await loadSession());
    if (view.page === projectsPage && !may("READ") && may("ASK")) return location.replace("#/ask");
    await view.load?.();
    redraw(view.notice);
    if (view === current && !view.container.isConnected) main.append(view.container);
  } catch (error) {
    if (error.status === 401) return askForToken();
    // What is gone, or no longer the reader's to see, does not stay on the screen.
    const gone = error.status === 404 || error.status === 403;
    if (gone) view.container.remove();
    redraw(view.notice, gone && heading("Not available", [["Projects", "#/"]]), failure(error));
  }
}

/** Shows only the sections that the token can use. */
function offer({ signedIn }) {
  const usable = { "#/": may("READ"), "#/ask": may("ASK"), "#/system": may("READ", "*") };
  for (const link of links) link.hidden = usable[link.hash] === false;
  document.querySelector("#sign-out").hidden = !signedIn;
}

/** Nothing is read or redrawn from here on, since signing in loads the page afresh. */
function askForToken() {
  if (!current) return;
  current = undefined;
  document.body.classList.add("signed-out");
  show(main, signInPage());
}

function signal(state) {
  Object.assign(document.querySelector("#live"), { textContent: state, className: `live ${state}` });
  document.querySelector("#stale").hidden = state !== "offline";
  if (current && state === "live") refresh(current);
}

new MutationObserver(() => {
  document.title = [main.querySelector("h1")?.textContent, "Ontostream"].filter(Boolean).join(" · ");
}).observe(main, { childList: true, characterData: true, subtree: true });
history.scrollRestoration = "manual";
addEventListener("hashchange", ({ oldURL }) => {
  if (!current) return;
  leave(new URL(oldURL).hash);
  navigate();
});
document.querySelector("#sign-out").onclick = () => signOut().catch((error) => redraw(current.notice, failure(error)));
navigate();
follow(signal, (project) => current && (current.project ?? project) === project && refresh(current));
