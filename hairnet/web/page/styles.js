// The style tab: named and predicted styles, textures, and hair from another photo.

import { sendRequest } from "./api.js";
import { callOnChange, createElement, createPortraitButton, getElement, handleValueClicks, pressByValue, setPressed, showBlob } from "./dom.js";
import { NO_DYE, changeLook, getLook } from "./edit.js";
import { callWithPhoto, openStyleImage, renderEdit } from "./renderer.js";
import { handleFilePicks } from "./sources.js";
import { commitLook, getEdit, runTask, state, subscribe, waitForPendingEdit } from "./store.js";

const THUMBNAIL_SIDE = 280;

const predictedTiles = new WeakMap(); // photo -> Map(person -> [tile])
let suggestionController = new AbortController();

export function chooseStyle(style) {
  state.drawingSession = null;
  commitLook({ style, isDrawn: false, ...(style ? {} : { texture: null }) });
}

function createTile(value, caption, label = caption) {
  const image = createElement("img", { alt: "" });
  return createElement("button", { value, ariaLabel: label }, image, createElement("span", {}, caption));
}

async function loadCatalogue() {
  const { styles, textures } = await sendRequest("styles");
  const tiles = styles.map((name) => createTile(name, name.replace(/[-_]/g, " ")));
  getElement("named-styles").replaceChildren(...tiles);
  const chips = ["", ...textures].map((value) => createElement("button", { value }, value || "As it is"));
  getElement("textures").replaceChildren(...chips);
  for (const tile of tiles) {
    // Without a thumbnail, the tile still has its caption.
    sendRequest(`styles/${encodeURIComponent(tile.value)}/thumbnail`).then((blob) => showBlob(tile.firstChild, blob), () => {});
  }
}

// Render the predicted styles one at a time, and only while no click waits for the server.
// The server caches each, so a click on one is quick.
async function loadSuggestions(photo, edit, signal) {
  const { person } = edit;
  const blankEdit = { ...edit, looks: {} };
  if (!predictedTiles.has(photo)) predictedTiles.set(photo, new Map());
  const tilesByPerson = predictedTiles.get(photo);
  if (!tilesByPerson.has(person)) {
    const likelihoods = await callWithPhoto(edit, (path) => sendRequest(`${path}/likelihoods?face=${person}`, { signal }));
    tilesByPerson.set(person, likelihoods.map((likelihood, number) => {
      const percentage = `${Math.round(100 * likelihood) || "under 1"}%`;
      return createTile(number, `${percentage} wear this`, `Style ${number + 1}, ${percentage}`);
    }));
  }
  const tiles = tilesByPerson.get(person);
  getElement("predicted-styles").replaceChildren(...tiles);
  renderStyles();
  const options = { output: "close-up", side: THUMBNAIL_SIDE };
  // The first dye computes the matte, so request one before the user does.
  await renderEdit(changeLook(blankEdit, { dye: { ...NO_DYE, colour: "black" } }), options, signal);
  for (const [number, { firstChild: image }] of tiles.entries()) {
    await waitForPendingEdit();
    signal.throwIfAborted();
    if (!image.src) await showBlob(image, await renderEdit(changeLook(blankEdit, { style: { number } }), options, signal));
  }
}

const showSuggestions = callOnChange((photo, person) => {
  suggestionController.abort();
  suggestionController = new AbortController();
  const { signal } = suggestionController;
  getElement("predicted-styles").replaceChildren();
  getElement("suggestions").hidden = !photo?.people[person];
  if (!photo?.people[person]) return;
  // A failure here is not the result of a click. The click on a tile reports its own.
  loadSuggestions(photo, state.present.edit, signal).catch(() => {});
});

const showReference = callOnChange(async (file) => {
  getElement("reference").hidden = true;
  const image = file && (await openStyleImage(file).catch(() => null));
  if (!image || getLook(state.present?.edit).style?.file !== file) return;
  const hasChoice = image.thumbnails.length > 1;
  getElement("reference-help").textContent = `From “${file.name}”.${hasChoice ? " Whose hair?" : ""}`;
  const portraits = image.thumbnails.map((source, index) => createPortraitButton(index, `Hair of face ${index + 1}`, source));
  getElement("reference-faces").replaceChildren(...(hasChoice ? portraits : []));
  getElement("reference").hidden = false;
  renderStyles();
});

function renderStyles() {
  const { present, pending, cameraDye } = state;
  const isOpening = pending && ["file", "model"].some((key) => pending.edit[key] !== present?.edit[key]);
  showSuggestions(isOpening || cameraDye ? null : present?.photo, present?.edit.person);
  showReference(getLook(present?.edit).style?.file);
  const { style, texture, isDrawn } = getLook(getEdit());
  setPressed(getElement("own-hair"), present && !style && !isDrawn && !state.drawingSession);
  setPressed(getElement("choose-style-image"), style?.file);
  pressByValue(getElement("named-styles"), style?.name);
  pressByValue(getElement("predicted-styles"), style?.number);
  pressByValue(getElement("reference-faces"), style?.referenceFace);
  pressByValue(getElement("textures"), texture);
}

export function initialiseStyles() {
  subscribe(renderStyles);
  runTask("styles", "", loadCatalogue);
  getElement("own-hair").onclick = () => chooseStyle(null);
  handleFilePicks(getElement("style-file"), [getElement("choose-style-image")], (file) => chooseStyle({ file }));
  handleValueClicks(getElement("named-styles"), (name) => chooseStyle({ name }));
  handleValueClicks(getElement("predicted-styles"), (value) => chooseStyle({ number: Number(value) }));
  handleValueClicks(getElement("textures"), (value) => commitLook({ texture: value || null }));
  handleValueClicks(getElement("reference-faces"), (value) => {
    chooseStyle({ file: getLook(state.present.edit).style.file, referenceFace: Number(value) });
  });
}
