import { askPage } from "./ask.js";
import { h, show } from "./dom.js";
import { failure } from "./parts.js";
import { projectPage, projectsPage } from "./projects.js";
import { revisionPage } from "./revision.js";
import { signInPage } from "./sign-in.js";
import { systemPage } from "./system.js";
import { termPage } from "./term.js";
import { verifyPage } from "./verify.js";

// A page fills its container once, and may return a function that reads its data again.
const ROUTES = [
  [/^\/$/, projectsPage],
  [/^\/projects\/(?<project>[\w.-]+)$/, projectPage],
  [/^\/projects\/(?<project>[\w.-]+)\/revisions\/(?<serial>\w+)$/, revisionPage],
  [/^\/projects\/(?<project>[\w.-]+)\/revisions\/(?<serial>\w+)\/term$/, termPage],
  [/^\/ask$/, askPage],
  [/^\/verify$/, verifyPage],
  [/^\/system$/, systemPage],
];
const CLOCK_MILLIS = 30_000;

const main = document.querySelector("main");
const light = document.querySelector("#live");
let current;

function navigate() {
  const address = new URL(location.hash.slice(1) || "/", "http://dashboard");
  const [pattern, page] = ROUTES.find(([each]) => each.test(address.pathname)) ?? ROUTES[0];
  const place = { ...Object.fromEntries(address.searchParams), ...pattern.exec(address.pathname)?.groups };
  const [notice, container] = [h("div"), h("div")];
  const section = page === projectsPage || address.pathname.startsWith("/projects") ? "#/" : `#${address.pathname}`;
  for (const link of document.querySelectorAll("nav[aria-label=Sections] a")) {
    link.ariaCurrent = link.hash === section ? "page" : null;
  }
  show(main, notice, container);
  current = { project: pattern.source.includes("project") && place.project, notice, load: page(container, place) };
  refresh(current);
}

/** Reads one at a time: what happens during a read causes one more, however much it is. */
async function refresh(view) {
  view.outdated = true;
  if (view.loading) return;
  view.loading = true;
  while (view.outdated && view === current) {
    view.outdated = false;
    try {
      await view.load?.();
      show(view.notice);
    } catch (error) {
      if (error.status === 401) show(main, signInPage());
      else show(view.notice, failure(error));
    }
  }
  view.loading = false;
}

function listen() {
  const events = new EventSource("api/activity");
  const signal = (state) => Object.assign(light, { textContent: state, className: `live ${state}` });
  events.onopen = () => {
    signal("live");
    refresh(current);
  };
  events.onerror = () => {
    signal("offline");
    // The browser retries a lost connection itself, but not one that was refused.
    if (events.readyState === EventSource.CLOSED) setTimeout(listen, 5000);
  };
  events.addEventListener("activity", ({ data }) => {
    if (!current.project || current.project === JSON.parse(data).project) refresh(current);
  });
}

addEventListener("hashchange", () => {
  navigate();
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
});
setInterval(() => refresh(current), CLOCK_MILLIS);
navigate();
listen();
