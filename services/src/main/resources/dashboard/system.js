import { get } from "./api.js";
import { h, show } from "./dom.js";
import { ago, badge, card, empty, heading, number, table } from "./parts.js";

const REFRESH_MILLIS = 2000;

const lagTable = (what, lags) =>
  table([what, "State", "Work waiting"], lags.map(({ name, state, lag }) =>
    [name, state === "Stable" ? badge("passed", "running") : badge("warning", state === "Empty" ? "stopped" : "rebalancing"), number(lag)]));

export function systemPage(page) {
  const [groups, letters] = [h("div.columns"), h("div")];
  const measure = async () => {
    const lags = await get("lag");
    const queues = lags.filter((each) => each.queue);
    show(groups,
      card("Processors", lagTable("Processor", lags.filter((each) => !each.queue))),
      card("Worker queue", queues.length > 0 ? lagTable("Lane", queues) : empty("No model worker has run.")));
  };
  const timer = setInterval(() => (page.isConnected ? measure().catch(() => clearInterval(timer)) : clearInterval(timer)), REFRESH_MILLIS);
  show(page, heading("System"), groups, letters);
  return async () => {
    await measure();
    const dead = (await get("dead-letters")).reverse();
    show(letters, card("Dead letters", dead.length === 0 ? empty("There are none.") : table(
      ["When", "Processor", "Topic", "Cause", "Id"],
      dead.map(({ at, processor, topic, cause, id }) => [ago(at), processor, topic, cause, h("code.muted", {}, id)]))));
  };
}
