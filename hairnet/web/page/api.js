// HTTP requests, with the access token, and a retry while the server is busy.

import { getElement } from "./dom.js";

const TOKEN_KEY = "hairnet-token";
const MAX_BUSY_RETRIES = 10;
const BUSY_DELAY_MS = 1000;
// A reverse proxy's own errors are not JSON.
const PROXY_MESSAGES = { 413: "the file is too large for this server" };
const OFFLINE_MESSAGE = "the server does not answer. Check that “hairnet serve” is still running";

let tokenPrompt = null;

export class ApiError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export function postForm(path, fields, signal) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value != null) body.set(name, value);
  return sendRequest(path, { method: "POST", body, signal });
}

export function postJson(path, value, signal) {
  const headers = { "Content-Type": "application/json" };
  return sendRequest(path, { method: "POST", body: JSON.stringify(value), headers, signal });
}

// The entry expires on the server anyway, so a failure is ignored.
export function deleteEntry(path) {
  fetch(`api/${path}`, { method: "DELETE", headers: getTokenHeader(), keepalive: true }).catch(() => {});
}

// Return the response's JSON or Blob, or throw an ApiError.
export async function sendRequest(path, options = {}) {
  for (let retryCount = 0; ; ) {
    const headers = { ...options.headers, ...getTokenHeader() };
    const response = await fetch(`api/${path}`, { ...options, headers }).catch(() => {
      throw new ApiError(OFFLINE_MESSAGE);
    });
    if (response.status === 401) {
      if (headers.Authorization === getTokenHeader().Authorization) await promptForToken();
    } else if (response.status === 503 && retryCount++ < MAX_BUSY_RETRIES) {
      await new Promise((resolve) => setTimeout(resolve, BUSY_DELAY_MS));
    } else if (!response.ok) {
      const body = await response.json().catch(() => ({}));
      throw new ApiError(body.detail ?? PROXY_MESSAGES[response.status] ?? OFFLINE_MESSAGE, response.status);
    } else {
      const isJson = response.headers.get("Content-Type").includes("json");
      const result = await (isJson ? response.json() : response.blob());
      options.signal?.throwIfAborted();
      return result;
    }
  }
}

function getTokenHeader() {
  const token = sessionStorage.getItem(TOKEN_KEY);
  return token ? { Authorization: `Bearer ${token}` } : {};
}

function promptForToken() {
  tokenPrompt ??= new Promise((resolve) => {
    const dialog = getElement("token-dialog");
    const wasRefused = sessionStorage.getItem(TOKEN_KEY) !== null;
    getElement("token-help").textContent = wasRefused
      ? "That token was refused. Please try again."
      : "This server needs the token that its owner set.";
    dialog.onclose = () => tokenPrompt && !dialog.open && dialog.showModal();
    getElement("token-form").onsubmit = (event) => {
      event.preventDefault();
      sessionStorage.setItem(TOKEN_KEY, getElement("token").value.trim());
      event.target.reset();
      tokenPrompt = null;
      dialog.close();
      resolve();
    };
    dialog.showModal();
  });
  return tokenPrompt;
}
