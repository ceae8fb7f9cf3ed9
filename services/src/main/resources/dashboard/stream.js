// A worker that holds the one event stream of all tabs. A browser opens only six connections to a server.

/** The gateway sends something every five seconds. */
const SILENCE_MILLIS = 12_000;
const RETRY_MILLIS = 2000;

const tabs = new BroadcastChannel("ontostream");
let state = "connecting";
let events;
let timer;

function enter(next) {
  if (next !== state) tabs.postMessage({ state: next });
  state = next;
}

function after(millis, action) {
  clearTimeout(timer);
  timer = setTimeout(action, millis);
}

function heard() {
  enter("live");
  after(SILENCE_MILLIS, lost);
}

function lost() {
  events.close();
  enter("offline");
  after(RETRY_MILLIS, connect);
}

function connect() {
  events?.close();
  events = new EventSource("../api/activity");
  events.onopen = heard;
  events.onerror = lost;
  events.addEventListener("heartbeat", heard);
  events.addEventListener("activity", ({ data }) => {
    heard();
    tabs.postMessage({ project: JSON.parse(data).project });
  });
  after(SILENCE_MILLIS, lost);
}

tabs.onmessage = ({ data }) => {
  if (data.newSession) {
    enter("connecting");
    connect();
  } else if (data.hello) {
    tabs.postMessage({ state });
  }
};
connect();
