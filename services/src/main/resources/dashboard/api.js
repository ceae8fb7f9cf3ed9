/** The first view of a very large revision takes long, and an answer may take a minute. */
const PATIENCE_MILLIS = 90_000;

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const query = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value || value === 0));

/** A reply that is not the gateway's JSON comes from something in between, such as a proxy. */
async function call(path, options, patience = PATIENCE_MILLIS) {
  const reply = await fetch(`api/${path}`, { ...options, signal: AbortSignal.timeout(patience) }).catch(() => {
    throw new Refusal(0, "The gateway does not answer.");
  });
  const body = await reply.json().catch(() => {
    throw new Refusal(0, reply.status === 413
      ? "That is too large for the proxy before the gateway."
      : `The gateway does not answer. Something before it replied with HTTP ${reply.status}.`);
  });
  if (!reply.ok) throw new Refusal(reply.status, body?.error ?? `The request was refused with HTTP ${reply.status}.`);
  return body;
}

export const get = (path, values = {}, patience) => call(`${path}?${query(values)}`, {}, patience);

export const post = (path, body = {}, headers = {}) =>
  call(path, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json", ...headers } });

export const remove = (path) => call(path, { method: "DELETE" });
