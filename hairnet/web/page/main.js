// The page's frame: tabs, undo and redo, downloads and messages.

import { initialiseCamera } from "./camera.js";
import { initialiseColours } from "./colours.js";
import { createElement, getElement, handleValueClicks, pressByValue } from "./dom.js";
import { initialiseDrawing } from "./drawing.js";
import { buildFileStem, getLook, isRestyled } from "./edit.js";
import { initialiseLookalikes } from "./lookalikes.js";
import { closeUploads, renderEdit, renderPicture } from "./renderer.js";
import { initialiseSources } from "./sources.js";
import { initialiseStage } from "./stage.js";
import { commitEdit, getEdit, redoEdit, restoreEdit, runTask, state, subscribe, undoEdit, updateState } from "./store.js";
import { initialiseStyles } from "./styles.js";

const DOWNLOAD_URL_LIFETIME_MS = 60_000;
const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

// The edit is immutable and the task's key is unique, so no later click affects a download.
function downloadOutput(output) {
  const edit = getEdit();
  const peopleCount = state.present.photo.people.length;
  runTask(Symbol(), "Saving at full size…", async () => {
    const blob = await (output === "picture" ? renderPicture(edit) : renderEdit(edit, { output }));
    const href = URL.createObjectURL(blob);
    const suffix = blob.type === "image/png" ? "png" : "jpg";
    createElement("a", { href, download: `${buildFileStem(edit, peopleCount, output)}.${suffix}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_URL_LIFETIME_MS);
  });
}

// Return what limits the tools on this photo, or "".
function describeLimits() {
  if (state.cameraDye) return "Pick a colour to see it live. Take the photo to try haircuts too.";
  if (!state.present) return "";
  const { photo, edit } = state.present;
  const person = photo.people[edit.person];
  if (person) {
    const isBald = !person.has_hair && !isRestyled(getLook(edit));
    return isBald ? "No hair was found on this head, so there is none to colour yet. Pick a style first." : "";
  }
  if (photo.has_cat) return "This is a cat. Haircuts and colours are for people, but its keypoints are under More.";
  if (photo.has_faceless_hair) return "No face is in view for this hair, so only its colour can change.";
  return "No face and no hair were found. Try a photo with the whole head in view.";
}

function renderFrame() {
  const { present, pending, tasks, cameraDye } = state;
  const edit = getEdit();
  const isEditable = Boolean(present) && edit.file === present.edit.file && !cameraDye;
  document.body.classList.toggle("empty", !present && !cameraDye);
  document.body.setAttribute("aria-busy", tasks.size > 0);
  getElement("status").textContent = [...tasks.values()].at(-1)?.label ?? "";
  getElement("error").textContent = state.error;
  getElement("notice").textContent = describeLimits();
  getElement("welcome").hidden = Boolean(present || cameraDye);
  getElement("photo-toolbar").hidden = !present || Boolean(cameraDye);
  getElement("undo").disabled = !state.past.length && !pending?.isUndoable;
  getElement("redo").disabled = !state.future.length || Boolean(pending?.isUndoable);
  getElement("save-picture").disabled = getElement("more-tab").disabled = !isEditable;
  getElement("style-tab").disabled = !isEditable || !present.photo.people[edit.person];
  getElement("colour-tab").disabled = !isEditable && !cameraDye;
  for (const tab of getElement("tabs").children) {
    tab.ariaSelected = tab.value === state.tab;
    getElement(`${tab.value}-tab`).hidden = tab.value !== state.tab;
  }
  pressByValue(getElement("overlays"), edit?.overlay);
  pressByValue(getElement("models"), edit?.model);
}

function handleShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || state.cameraDye || getElement("token-dialog").open) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redoEdit();
  else undoEdit();
}

subscribe(renderFrame);
initialiseStage();
initialiseDrawing();
initialiseStyles();
initialiseColours();
initialiseLookalikes();
initialiseCamera();
initialiseSources();
getElement("privacy").textContent = LOOPBACK_NAMES.includes(location.hostname)
  ? "Your photo stays on this computer."
  : `Your photo goes only to ${location.hostname}, which does not save it.`;
getElement("undo").onclick = undoEdit;
getElement("redo").onclick = redoEdit;
for (const output of ["picture", "mask", "cutout"]) getElement(`save-${output}`).onclick = () => downloadOutput(output);
handleValueClicks(getElement("tabs"), (tab) => updateState({ tab }));
handleValueClicks(getElement("overlays"), (value) => commitEdit({ ...getEdit(), overlay: value || null }));
handleValueClicks(getElement("models"), (value) => commitEdit({ ...getEdit(), model: value || undefined }));
addEventListener("keydown", handleShortcut);
addEventListener("pagehide", closeUploads);
restoreEdit();
