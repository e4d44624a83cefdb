// The ways in which a photo's file arrives: picked, dropped, pasted, or the sample.

import { getElement } from "./dom.js";
import { cancelTask, commitPhoto, runTask, updateState } from "./store.js";

export function handleFilePicks(input, buttons, handler) {
  for (const button of buttons) button.onclick = () => input.click();
  input.onchange = () => {
    if (input.files[0]) handler(input.files[0]);
    input.value = ""; // so that the same file can be picked again
  };
}

function openFile(file) {
  cancelTask("source");
  commitPhoto(file);
}

async function openSample(signal) {
  const response = await fetch("sample.jpg", { signal });
  commitPhoto(new File([await response.blob()], "sample.jpg"));
}

export function initialiseSources() {
  handleFilePicks(getElement("photo-file"), ["choose-photo", "choose-first-photo"].map(getElement), openFile);
  getElement("open-sample").onclick = () => runTask("source", "Opening the sample…", openSample);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = document.onpaste = (event) => {
    if (event.target === getElement("token")) return;
    event.preventDefault();
    const [file] = (event.dataTransfer ?? event.clipboardData).files;
    if (file) openFile(file);
    else updateState({ error: "That is not a photo's file." });
  };
}
