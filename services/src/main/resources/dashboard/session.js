import { get, post, remove } from "./api.js";
import { h } from "./dom.js";
import { field, form } from "./forms.js";
import { restartEveryTab } from "./live.js";
import { heading } from "./parts.js";

let session;

export const loadSession = async () => (session ??= await get("session"));

/** The project "*" asks for all of them, and none for any. */
export const may = (scope, project) =>
  session.scopes.includes(scope) && (!project || session.projects.includes("*") || session.projects.includes(project));

async function signIn({ token }) {
  const refused = new Error("The gateway does not know that token.");
  if (/[^ -~]/.test(token.trim())) throw refused;
  await post("session", {}, { Authorization: `Bearer ${token.trim()}` }).catch((error) => {
    throw error.status === 401 ? refused : error;
  });
  restartEveryTab();
}

export async function signOut() {
  await remove("session");
  restartEveryTab({ signedOut: true });
}

export const signInPage = () => [
  heading("Sign in"),
  form(field("Token", h("input", { name: "token", type: "password", required: true, autocomplete: "current-password" })), "Sign in", signIn),
];
