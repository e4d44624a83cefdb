// The page's one state object. An edit takes effect only once its picture has arrived.

import { changeLook, createEdit, listActiveLooks } from "./edit.js";
import { loadHistoryEdit, saveHistoryEdit } from "./history_entry.js";
import { FileError, PREVIEW_SIDE, closeUploads, openPhoto, renderPicture } from "./renderer.js";

const MAX_HISTORY_LENGTH = 100;

// A snapshot is { edit, photo, picture }: an edit, the server's description of its photo, and its
// preview as a Blob, which is null if the edit changes nothing.
export const state = {
  past: [],
  present: null,
  future: [],
  pending: null, // { edit, isUndoable } while an edit is being rendered
  tasks: new Map(), // key -> { label, controller, promise }
  error: "",
  tab: "style",
  dyePart: "colour",
  split: 0, // the percentage of the width that shows the photo before the edit
  drawingSession: null, // { edit, outline } while the brush is active
  cameraDye: null, // the live camera's dye while it is on
};

const listeners = [];

export function subscribe(listener) {
  listeners.push(listener);
}

export function updateState(changes = {}) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

// Return the edit that the next change builds on.
export const getEdit = () => state.pending?.edit ?? state.present?.edit;

// Run `work(signal)` with `label` as the status. A newer task with the same `key` cancels it.
export function runTask(key, label, work) {
  cancelTask(key);
  const task = { label, controller: new AbortController() };
  const { signal } = task.controller;
  state.tasks.set(key, task);
  task.promise = work(signal)
    .catch((error) => {
      if (signal.aborted) return;
      state.error = error instanceof FileError ? error.message : `That did not work: ${error.message}.`;
    })
    .finally(() => {
      if (state.tasks.get(key) === task) state.tasks.delete(key);
      updateState();
    });
  updateState({ error: "" });
}

export function cancelTask(key) {
  state.tasks.get(key)?.controller.abort();
  state.tasks.delete(key);
}

export async function waitForPendingEdit() {
  while (state.tasks.has("edit")) await state.tasks.get("edit").promise;
}

// Render `edit`, and make it the present one. If that fails, the present one stays in force.
export function commitEdit(edit, { isUndoable = true } = {}) {
  cancelTask("style");
  const pending = { edit, isUndoable: isUndoable || state.pending?.isUndoable };
  const isNewPhoto = edit.file !== state.present?.edit.file;
  state.pending = pending;
  runTask("edit", isNewPhoto ? "Opening the photo…" : "Styling…", async (signal) => {
    try {
      const snapshot = await renderSnapshot(edit, signal);
      signal.throwIfAborted();
      if (pending.isUndoable && state.present) {
        state.past = [...state.past, state.present].slice(-MAX_HISTORY_LENGTH);
        state.future = [];
      }
      setPresent(snapshot);
    } finally {
      if (state.pending === pending) state.pending = null;
    }
  });
}

export const commitLook = (changes) => commitEdit(changeLook(getEdit(), changes));

export function commitPhoto(file, dye) {
  closeUploads();
  Object.assign(state, { cameraDye: null, drawingSession: null, split: 0 });
  commitEdit(createEdit(file, state.present?.edit.model, dye));
}

export function undoEdit() {
  if (state.pending?.isUndoable) return travelTo(state.present);
  if (!state.past.length) return;
  state.future.push(state.present);
  travelTo(state.past.pop());
}

export function redoEdit() {
  if (!state.future.length || state.pending?.isUndoable) return;
  state.past.push(state.present);
  travelTo(state.future.pop());
}

export function restoreEdit() {
  const edit = loadHistoryEdit();
  if (edit?.file) commitEdit(edit);
}

function travelTo(snapshot) {
  for (const key of ["edit", "style"]) cancelTask(key);
  setPresent(snapshot);
  updateState({ pending: null, error: "" });
}

function setPresent(snapshot) {
  state.present = snapshot;
  saveHistoryEdit(snapshot?.edit);
}

async function renderSnapshot(edit, signal) {
  const { present } = state;
  const isSamePicture = ["file", "model", "looks", "overlay"].every((key) => present?.edit[key] === edit[key]);
  if (isSamePicture && !edit.overlay) return { ...present, edit };
  const isChanged = edit.overlay || listActiveLooks(edit).length;
  const picture = isChanged ? await renderPicture(edit, PREVIEW_SIDE, signal) : null;
  const isSamePhoto = present?.edit.file === edit.file && present.edit.model === edit.model;
  return { edit, picture, photo: isSamePhoto ? present.photo : await openPhoto(edit) };
}
