// The colour tab. It dyes the chosen person, or the live camera's picture.

import { sendRequest } from "./api.js";
import { createElement, getElement, handleValueClicks, pressByValue, setPressed } from "./dom.js";
import { getLook, hasColour } from "./edit.js";
import { commitLook, getEdit, runTask, state, subscribe, updateState } from "./store.js";

const picker = getElement("colour-picker");
const strength = getElement("strength");
const customSwatch = getElement("custom-colour");

let colourCodes = {};
let hasCustomColour = false;
let isDraggingStrength = false;

const getDye = () => state.cameraDye ?? getLook(getEdit()).dye;

function changeDye(changes) {
  const dye = { ...getDye(), ...changes };
  if (state.cameraDye) updateState({ cameraDye: dye });
  else commitLook({ dye });
}

function chooseColour(colour) {
  changeDye({ [state.dyePart]: colour, strength: getDye().strength || 1 });
}

async function loadColours() {
  colourCodes = await sendRequest("colours");
  for (const [name, code] of Object.entries(colourCodes)) {
    const swatch = createElement("button", { className: "swatch", value: name }, createElement("i"), createElement("span", {}, name));
    swatch.style.setProperty("--colour", code);
    customSwatch.before(swatch);
  }
}

function showStrength() {
  getElement("strength-value").value = `${strength.value}%`;
}

function renderColours() {
  const dye = getDye();
  const colour = dye[state.dyePart];
  pressByValue(getElement("dye-parts"), state.dyePart);
  for (const button of getElement("dye-parts").children) {
    button.style.setProperty("--colour", colourCodes[dye[button.value]] ?? dye[button.value] ?? "transparent");
  }
  pressByValue(getElement("swatches"), colour);
  setPressed(getElement("no-colour"), !colour);
  getElement("no-colour").lastChild.textContent = state.dyePart === "colour" ? "Natural" : "None";
  const isCustom = colour?.startsWith("#");
  setPressed(customSwatch, isCustom);
  customSwatch.style.setProperty("--colour", isCustom ? colour : picker.value);
  strength.disabled = !hasColour(dye);
  if (!isDraggingStrength) strength.value = 100 * dye.strength;
  showStrength();
}

export function initialiseColours() {
  subscribe(renderColours);
  runTask("colours", "", loadColours);
  handleValueClicks(getElement("dye-parts"), (dyePart) => updateState({ dyePart }));
  handleValueClicks(getElement("swatches"), chooseColour);
  getElement("no-colour").onclick = () => chooseColour(null);
  customSwatch.onclick = () => chooseColour(picker.value);
  picker.onchange = () => {
    hasCustomColour = true;
    chooseColour(picker.value);
  };
  // Confirming the same colour again fires no `change` event.
  picker.onclick = () => hasCustomColour && getDye()[state.dyePart] !== picker.value && chooseColour(picker.value);
  strength.oninput = () => {
    isDraggingStrength = true;
    showStrength();
  };
  strength.onpointerup = () => setTimeout(() => (isDraggingStrength = false));
  strength.onchange = () => {
    isDraggingStrength = false;
    changeDye({ strength: strength.value / 100 });
  };
}
