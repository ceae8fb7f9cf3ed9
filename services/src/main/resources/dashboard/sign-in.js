import { post } from "./api.js";
import { h } from "./dom.js";
import { field, form, heading } from "./parts.js";

async function signIn({ token }) {
  await post("session", {}, { Authorization: `Bearer ${token.trim()}` });
  location.reload();
  return "";
}

export const signInPage = () => [
  heading("Sign in"),
  form(field("Token", h("input", { name: "token", type: "password", required: true, autocomplete: "current-password" })), "Sign in", signIn),
];
