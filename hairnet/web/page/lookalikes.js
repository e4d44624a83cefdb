// A row of the closest faces for each gallery that the server was given.

import { postJson, sendRequest } from "./api.js";
import { callOnChange, createElement, getElement, showBlob } from "./dom.js";
import { callWithPhoto } from "./renderer.js";
import { runTask, state, subscribe } from "./store.js";
import { chooseStyle } from "./styles.js";

let controller = new AbortController();

const createHint = (text) => createElement("p", { className: "hint" }, text);

// A gallery that fails gets a note of its own, and the others still show.
async function createGallerySection({ name, kind, error }, gallery, { edit, photo }, signal) {
  const hasFace = Boolean(photo.people[edit.person]);
  if (error) return [createHint(`Sorry, ${error}.`)];
  if (!hasFace && !(photo.has_cat && kind === "cats")) return [];
  try {
    const body = { gallery, face: hasFace ? edit.person : 0 };
    const matches = await callWithPhoto(edit, (path) => postJson(`${path}/lookalikes`, body, signal));
    if (!matches.length) return [createHint(`The photos of the gallery ${name} are no longer on the server.`)];
    const tiles = matches.map((match) => createMatchTile(match, kind === "people", signal));
    return [createHint(name), createElement("div", { className: "matches", role: "group", ariaLabel: name }, ...tiles)];
  } catch (failure) {
    return [createHint(`${name}: ${failure.message}.`)];
  }
}

function createMatchTile({ name, distance, url }, isPerson, signal) {
  const path = url.replace("/api/", "");
  const title = `${name}, at ${distance.toFixed(2)}`;
  const image = createElement("img", { alt: title, title });
  sendRequest(`${path}?close_up=true`, { signal }).then((blob) => showBlob(image, blob), () => {});
  if (!isPerson) return image;
  const borrowHair = async (taskSignal) => chooseStyle({ file: new File([await sendRequest(path, { signal: taskSignal })], name) });
  return createElement("button", { onclick: () => runTask("style", "Styling…", borrowHair) }, image);
}

const showLookalikes = callOnChange(async (photo) => {
  controller.abort();
  controller = new AbortController();
  const { signal } = controller;
  const snapshot = state.present;
  getElement("lookalikes").hidden = true;
  if (!photo) return;
  const galleries = await sendRequest("galleries", { signal }).catch(() => null);
  if (!galleries) return;
  const sections = await Promise.all(galleries.map((gallery, index) => createGallerySection(gallery, index, snapshot, signal)));
  if (signal.aborted) return;
  getElement("galleries").replaceChildren(...sections.flat());
  getElement("lookalikes").hidden = !sections.flat().length;
  getElement("no-gallery").hidden = galleries.length > 0;
});

export function initialiseLookalikes() {
  subscribe(() => showLookalikes(state.present?.photo, state.present?.edit.person));
}
