// The mask editor: opening photos, saving changes, and the controls.

import { EditableMask } from "./mask.js";
import { PointerTool } from "./pointer.js";
import { PhotoQueue } from "./queue.js";
import { requestJson, sendRequest } from "./requests.js";
import { Viewport } from "./viewport.js";

const LIST_MARGIN = 40; // rows listed before and after the current photo
const STATES = ["unreviewed", "corrected", "accepted", "rejected"];
const SHORTCUTS = {
  a: "accept", r: "reject", u: "unmark", n: "next", arrowright: "next", p: "previous", arrowleft: "previous",
  b: "brush", e: "eraser", x: "clear", z: "undo", y: "redo", m: "fill",
  "+": "zoom-in", "=": "zoom-in", "-": "zoom-out", 0: "fit",
};

const getElement = (id) => document.getElementById(id);
const viewport = new Viewport(getElement("canvas"));
const pointerTool = new PointerTool(getElement("canvas"), getElement("cursor"), viewport, () =>
  editMask((mask) => mask.commitChanges()),
);
let queue = new PhotoQueue("", 1, "");
let photoIndex = 0;
let openPhoto; // { photo, mask, version, savedRunLengths }
let prefetchedImage; // { id, blobPromise }
let lastTask = Promise.resolve();
let pendingTaskCount = 0;
let pendingNavigationCount = 0;

const hasUnsavedEdit = () => Boolean(openPhoto) && openPhoto.mask.runLengths !== openPhoto.savedRunLengths;

/** Run requests one at a time, in the order of the user's actions. */
function enqueueTask(task) {
  pendingTaskCount += 1;
  lastTask = lastTask.then(task).then(() => showError(""), (error) => showError(error.message)).then(() => {
    pendingTaskCount -= 1;
    renderControls();
  });
  renderControls();
}

/** Run a task that may leave the photo, once its edits are saved. It is read-only meanwhile. */
function enqueueNavigation(task) {
  pointerTool.finishDrag();
  pendingNavigationCount += 1;
  enqueueTask(() => saveMask().then(task).finally(() => (pendingNavigationCount -= 1)));
}

function editMask(edit) {
  pointerTool.finishDrag();
  if (!pointerTool.mask) return;
  edit(pointerTool.mask);
  viewport.requestDraw();
  enqueueTask(saveMask);
}

async function postChange(route, fields) {
  const { photo, version } = openPhoto;
  const result = await requestJson(route, { id: photo.id }, { version, ...fields });
  openPhoto.version = result.version;
  queue.updatePhoto(photo, result.photo);
}

async function saveMask() {
  if (!hasUnsavedEdit()) return;
  const { runLengths } = openPhoto.mask;
  await postChange("mask", { run_lengths: runLengths });
  openPhoto.savedRunLengths = runLengths;
}

function markPhoto(status) {
  if (!pointerTool.mask) return; // a photo that is not on the screen yet cannot be judged
  enqueueNavigation(async () => {
    await postChange("status", { status });
    if (status) await showPhoto(photoIndex + 1);
  });
}

function fetchImage({ id }) {
  if (prefetchedImage?.id === id) return prefetchedImage.blobPromise;
  return sendRequest("image", { id }).then((response) => response.blob());
}

async function showPhoto(index) {
  if (index + LIST_MARGIN >= queue.photos.length && queue.photos.length < queue.total) await queue.loadPage();
  const photo = queue.photos[index];
  if (!photo) return;
  photoIndex = index;
  openPhoto = undefined;
  try {
    const [stored, bitmap] = await Promise.all([
      requestJson("mask", { id: photo.id }),
      fetchImage(photo).then(createImageBitmap),
    ]);
    const mask = new EditableMask(stored.width, stored.height, stored.run_lengths);
    openPhoto = { photo, mask, version: stored.version, savedRunLengths: mask.runLengths };
    queue.updatePhoto(photo, stored.photo);
    viewport.setPhoto(bitmap, mask);
  } finally {
    if (!openPhoto) viewport.setPhoto();
    prefetchImage(queue.photos[index + 1]);
  }
}

function prefetchImage(photo) {
  prefetchedImage = photo && { id: photo.id, blobPromise: fetchImage(photo) };
  prefetchedImage?.blobPromise.catch(() => (prefetchedImage = undefined));
}

async function applyFilters() {
  const filterValues = ["state-filter", "quality-filter", "name-filter"].map((id) => getElement(id).value);
  const filteredQueue = new PhotoQueue(...filterValues);
  await filteredQueue.loadPage();
  queue = filteredQueue;
  photoIndex = 0;
  openPhoto = undefined;
  viewport.setPhoto();
  getElement("empty").hidden = queue.total > 0;
  await showPhoto(0);
}

function showError(message) {
  getElement("error-message").textContent = message;
  getElement("error").hidden = !message;
  getElement("retry").hidden = !hasUnsavedEdit();
  getElement("discard").hidden = !queue.photos.length;
  getElement("discard").textContent = hasUnsavedEdit() ? "Discard the edit" : "Load the photo again";
}

function renderControls() {
  const mask = pendingNavigationCount ? undefined : openPhoto?.mask;
  const photo = queue.photos[photoIndex];
  pointerTool.mask = mask;
  document.body.ariaBusy = String(pendingTaskCount > 0);
  getElement("run-name").textContent = queue.runName;
  getElement("state-counts").textContent = STATES.map(
    (state) => `${(queue.stateCounts[state] ?? 0).toLocaleString("en")}\u00a0${state}`,
  ).join(", ");
  getElement("photo-name").textContent = photo?.name ?? "";
  getElement("photo-facts").textContent = photo
    ? `${photoIndex + 1} of ${queue.total.toLocaleString("en")} · quality ${photo.quality.toFixed(2)} · ${photo.state}`
    : "";
  const unsavedText = pendingTaskCount ? "Saving…" : "Not saved";
  getElement("save-state").textContent = hasUnsavedEdit() ? unsavedText : openPhoto ? "Saved" : "";
  for (const id of ["accept", "reject", "unmark", "clear"]) getElement(id).disabled = !openPhoto;
  getElement("undo").disabled = !mask?.canUndo;
  getElement("redo").disabled = !mask?.canRedo;
  getElement("previous").disabled = photoIndex === 0;
  getElement("next").disabled = photoIndex + 1 >= queue.total;
  if (!pendingTaskCount) renderList();
}

function renderList() {
  const list = getElement("queue");
  const start = Math.max(0, photoIndex - LIST_MARGIN);
  const rows = queue.photos.slice(start, start + 2 * LIST_MARGIN).map((photo, offset) => {
    const createElement = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const button = createElement("button", {
      title: photo.name,
      ariaCurrent: String(start + offset === photoIndex),
      onclick: () => enqueueNavigation(() => showPhoto(start + offset)),
    });
    const summary = photo.state === "unreviewed" ? photo.quality.toFixed(2) : photo.state;
    const name = createElement("span");
    name.append(createElement("bdi", { textContent: photo.name, dir: "ltr" }));
    button.append(name, createElement("small", { textContent: summary, className: photo.state }));
    const row = createElement("li");
    row.append(button);
    return row;
  });
  list.replaceChildren(...rows);
  rows[photoIndex - start]?.scrollIntoView({ block: "nearest" });
}

function selectTool(isErasing) {
  pointerTool.isErasing = isErasing;
  getElement("brush").ariaPressed = String(!isErasing);
  getElement("eraser").ariaPressed = String(isErasing);
}

function resizeBrush(factor = 1) {
  const slider = getElement("brush-size");
  slider.value = (factor > 1 ? Math.ceil : Math.floor)(slider.valueAsNumber * factor);
  pointerTool.setDiameter(slider.valueAsNumber);
}

function handleKeyDown(event) {
  if (getElement("filters").contains(event.target)) return;
  const key = event.key.toLowerCase();
  const isBracket = key === "[" || key === "]"; // typed with AltGr or Option on many keyboards
  if (!isBracket && (event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y"))) return;
  const buttonId = key === "z" && event.shiftKey ? "redo" : SHORTCUTS[key];
  if (key === " ") pointerTool.isPanKeyDown = true;
  else if (isBracket) resizeBrush(key === "]" ? 1.25 : 0.8);
  else if (!buttonId) return;
  else if (!event.repeat || !(pendingTaskCount || buttonId === "accept" || buttonId === "reject")) {
    getElement(buttonId).onclick();
  }
  event.preventDefault();
}

const clickHandlers = {
  accept: () => markPhoto("accepted"),
  reject: () => markPhoto("rejected"),
  unmark: () => markPhoto(null),
  next: () => enqueueNavigation(() => showPhoto(photoIndex + 1)),
  previous: () => enqueueNavigation(() => showPhoto(photoIndex - 1)),
  brush: () => selectTool(false),
  eraser: () => selectTool(true),
  clear: () =>
    editMask((mask) => {
      mask.pixels.fill(0);
      mask.commitChanges();
    }),
  undo: () => editMask((mask) => mask.undo()),
  redo: () => editMask((mask) => mask.redo()),
  "zoom-in": () => viewport.zoomBy(1.5),
  "zoom-out": () => viewport.zoomBy(1 / 1.5),
  fit: () => viewport.fitPhoto(),
  fill: () => {
    viewport.showsFill = !viewport.showsFill;
    getElement("fill").ariaPressed = String(viewport.showsFill);
    viewport.requestDraw();
  },
  retry: () => enqueueTask(saveMask),
  discard: () => {
    if (openPhoto) openPhoto.savedRunLengths = openPhoto.mask.runLengths;
    enqueueNavigation(() => showPhoto(photoIndex));
  },
};
for (const [id, handler] of Object.entries(clickHandlers)) getElement(id).onclick = handler;
getElement("brush-size").oninput = () => resizeBrush();
getElement("filters").onsubmit = (event) => event.preventDefault();
getElement("filters").onchange = (event) => {
  if (!getElement("filters").reportValidity()) return;
  event.target.blur();
  enqueueNavigation(applyFilters);
};
addEventListener("keydown", handleKeyDown);
addEventListener("keyup", (event) => {
  if (event.key === " ") pointerTool.isPanKeyDown = false;
});
addEventListener("blur", () => (pointerTool.isPanKeyDown = false));
addEventListener("beforeunload", (event) => {
  if (hasUnsavedEdit()) event.preventDefault();
});
resizeBrush();
enqueueNavigation(applyFilters);
