// A tab's end of the shared event stream.

import { forgetDraft } from "./drafts.js";

const channel = new BroadcastChannel("ontostream");
const worker = new (globalThis.SharedWorker ?? Worker)("dashboard/stream.js");

/** Calls back with "live", "offline" or "connecting", and with each project that has news. */
export function follow(onState, onActivity) {
  let known;
  worker.onerror = () => onState("offline");
  channel.onmessage = ({ data }) => {
    if (data.newSession) restart(data);
    else if (data.project) onActivity(data.project);
    else if (data.state && data.state !== known) onState((known = data.state));
  };
  channel.postMessage({ hello: true });
}

/** After a sign-in or a sign-out, neither the stream nor any tab may keep what the last token saw. */
export function restartEveryTab({ signedOut = false } = {}) {
  channel.postMessage({ newSession: true, signedOut });
  restart({ signedOut });
}

function restart({ signedOut }) {
  if (signedOut) forgetDraft();
  location.reload();
}
