// The picture, its before-and-after handle, and the choice of a person in a group.

import { callOnChange, createElement, createPortraitButton, getElement, handleValueClicks, pressByValue, setPressed, showBlob } from "./dom.js";
import { commitEdit, getEdit, state, subscribe, updateState } from "./store.js";

const MAX_NUMBERED_FACES = 12;
const KEY_STEPS = { ArrowLeft: -5, ArrowDown: -5, ArrowRight: 5, ArrowUp: 5, Home: -100, End: 100 };

const stage = getElement("stage");
const handle = getElement("handle");

const countChoices = (photo) => photo.people.length + photo.has_faceless_hair;

const showPhoto = callOnChange((photo) => {
  getElement("before").src = photo.preview;
  stage.style.setProperty("--aspect-ratio", photo.width / photo.height);
  const people = countChoices(photo) > 1 ? photo.people : [];
  const portraits = people.map(({ thumbnail }, index) => createPortraitButton(index, `Person ${index + 1}`, thumbnail));
  if (people.length && photo.has_faceless_hair) {
    portraits.push(createElement("button", { value: people.length, title: "Hair with no face in view" }, "Others"));
  }
  getElement("people-list").replaceChildren(...portraits);
  // A larger face's target comes last, so it is on top where targets overlap.
  const targets = people.map(({ box }, index) => createFaceTarget(photo, box, index)).reverse();
  getElement("face-targets").replaceChildren(...targets);
  getElement("face-targets").classList.toggle("crowded", people.length > MAX_NUMBERED_FACES);
});

const showPicture = callOnChange((picture) => {
  const image = getElement("after");
  if (!picture) image.hidden = true;
  else showBlob(image, picture).then(() => (image.hidden = !state.present?.picture));
  // Do not leave the change hidden on the "before" side.
  if (!picture || state.split > getFaceCentre() + 1) state.split = 0;
});

function createFaceTarget({ width, height }, [left, top, right, bottom], index) {
  const target = createElement("button", { value: index, ariaLabel: `Face ${index + 1}` }, createElement("b", {}, index + 1));
  target.classList.toggle("near-bottom", bottom > 0.88 * height);
  Object.assign(target.style, {
    left: `${(50 * (left + right)) / width}%`,
    top: `${(50 * (top + bottom)) / height}%`,
    width: `${(100 * (right - left)) / width}%`,
    height: `${(100 * (bottom - top)) / height}%`,
  });
  return target;
}

// Return the chosen face's centre as a percentage of the width.
function getFaceCentre() {
  const { photo, edit } = state.present;
  const box = photo.people[edit.person]?.box;
  return box ? (50 * (box[0] + box[2])) / photo.width : 50;
}

function renderStage() {
  const { present, cameraDye } = state;
  const isShown = Boolean(present) && !cameraDye;
  stage.hidden = !isShown;
  getElement("people").hidden = !isShown || countChoices(present.photo) < 2;
  if (!isShown) return;
  showPhoto(present.photo);
  showPicture(present.picture);
  const { person } = getEdit();
  const name = person < present.photo.people.length ? `person ${person + 1}` : "the others";
  getElement("people-help").replaceChildren(
    createElement("strong", {}, `Styling ${name}.`),
    " Choose a face to switch.",
  );
  for (const id of ["people-list", "face-targets"]) pressByValue(getElement(id), person);
  stage.style.setProperty("--split", `${state.split}%`);
  handle.hidden = !present.picture;
  handle.ariaValueNow = Math.round(state.split);
  getElement("compare").disabled = !present.picture;
  setPressed(getElement("compare"), state.split > 0);
}

function choosePerson(value) {
  if (getEdit().file !== state.present.edit.file) return;
  commitEdit({ ...getEdit(), person: Number(value) }, { isUndoable: false });
}

function setSplit(percentage) {
  updateState({ split: Math.min(100, Math.max(0, percentage)) });
}

export function initialiseStage() {
  subscribe(renderStage);
  for (const id of ["people-list", "face-targets"]) handleValueClicks(getElement(id), choosePerson);
  getElement("compare").onclick = () => setSplit(state.split ? 0 : getFaceCentre());
  handle.onpointerdown = (event) => handle.setPointerCapture(event.pointerId);
  handle.onpointermove = (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const { left, width } = stage.getBoundingClientRect();
    setSplit((100 * (event.clientX - left)) / width);
  };
  handle.onkeydown = (event) => {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    setSplit(state.split + KEY_STEPS[event.key]);
  };
}
