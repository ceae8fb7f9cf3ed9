export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export const query = (values) => new URLSearchParams(Object.entries(values).filter(([, value]) => value));

async function call(path, options) {
  const reply = await fetch(`api/${path}`, options).catch(() => {
    throw new Refusal(0, "The gateway does not answer.");
  });
  const body = await reply.json();
  if (!reply.ok) throw new Refusal(reply.status, body.error);
  return body;
}

export const get = (path, values = {}) => call(`${path}?${query(values)}`);

export const post = (path, body, headers = {}) =>
  call(path, { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json", ...headers } });
