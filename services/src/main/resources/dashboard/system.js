import { get, post } from "./api.js";
import { h, redraw, show } from "./dom.js";
import { ago, badge, card, empty, failure, heading, number, table } from "./parts.js";
import { may } from "./session.js";

/** The gateway gives Kafka five seconds. */
const PATIENCE_MILLIS = 7000;

/** Listing them reads their whole topic. */
const LETTERS_MILLIS = 15_000;

const STATES = { Stable: ["passed", "running"], Empty: ["failed", "stopped"], Dead: ["failed", "stopped"], Unknown: ["warning", "unknown"] };

const lagTable = (what, lags) =>
  table([what, "State", "Work waiting"], lags.map(({ name, state, lag }) =>
    [name, badge(...(STATES[state] ?? ["warning", "rebalancing"])), lag !== null && number(lag)]), lags.map((each) => each.name));

function lagCards(lags) {
  const queues = lags.filter((each) => each.queue);
  return [
    card("Processors", lagTable("Processor", lags.filter((each) => !each.queue))),
    card("Worker queue", queues.length > 0 ? lagTable("Lane", queues) : empty("No model worker has run.")),
  ];
}

export function systemPage(page) {
  const [groups, refusal, list] = [h("div.columns"), h("div"), h("div")];
  const replayedHere = new Map();
  let lags = [];
  let letters = [];
  let listedAt = 0;

  const replay = (id) => async ({ target }) => {
    target.disabled = true;
    try {
      await post(`dead-letters/${encodeURIComponent(id)}/replay`);
      replayedHere.set(id, Date.now());
      show(refusal);
    } catch (error) {
      show(refusal, failure(error));
    }
    listedAt = 0;
    drawLetters();
  };
  function action({ id, replayable, replayedAt }) {
    const at = replayedAt ?? replayedHere.get(id);
    if (at) return [badge("passed", "replayed"), " ", ago(at)];
    if (!replayable) return h("span.muted", {}, "no record is kept");
    return may("PUBLISH", "*") && h("button.small", { onclick: replay(id) }, "Replay");
  }
  const drawLetters = () => redraw(list, letters.length === 0 ? empty("There are none.") : table(
    ["When", "Processor", "Topic", "Key", "Cause", "Replay"],
    letters.map((each) => [ago(each.at), each.processor, each.topic, each.key && h("code", {}, each.key),
      [h("p", {}, each.cause), h("code.muted", {}, each.id)], action(each)]),
    letters.map((each) => each.id)));

  show(page, heading("System"), groups, card("Dead letters", refusal, list));
  return async () => {
    try {
      lags = await get("lag", {}, PATIENCE_MILLIS);
    } catch (error) {
      lags = lags.map((each) => ({ ...each, state: "Unknown", lag: null }));
      throw error;
    } finally {
      redraw(groups, lags.length > 0 && lagCards(lags));
    }
    if (Date.now() - listedAt > LETTERS_MILLIS) {
      letters = (await get("dead-letters", {}, PATIENCE_MILLIS)).reverse();
      listedAt = Date.now();
    }
    drawLetters();
  };
}
