// Drawing a hair shape over the photo, by pointer or keyboard. Each stroke is one edit.

import { encodeCanvas, getElement, setPressed } from "./dom.js";
import { getLook } from "./edit.js";
import { PREVIEW_SIDE, renderEdit } from "./renderer.js";
import { commitLook, getEdit, runTask, state, subscribe, updateState } from "./store.js";

const INK = [255, 0, 200];
const KEY_STEP = 0.02; // of the photo's size
const KEY_DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const canvas = getElement("drawing");
const context = canvas.getContext("2d", { willReadFrequently: true });
const brush = getElement("brush");

let brushPosition = [0.5, 0.2]; // as fractions of the photo's size
let loadedMask = null; // the Blob that the canvas shows
let hasNewStroke = false;

// Resume the saved drawing, unless another style has been chosen since; or trace the present hair.
function startDrawing() {
  const { style, drawing } = getLook(getEdit());
  if (drawing && (!style || style === drawing.style)) {
    if (!getLook(getEdit()).isDrawn) commitLook({ style: drawing.style, isDrawn: true });
    return openSession(getEdit(), null);
  }
  const edit = getEdit();
  runTask("style", "Tracing the hair…", async (signal) => {
    openSession(edit, await renderEdit(edit, { output: "outline", side: PREVIEW_SIDE }, signal));
  });
}

function openSession(edit, outline) {
  loadedMask = null;
  updateState({ drawingSession: { edit, outline }, split: 0 });
  canvas.focus({ preventScroll: true });
}

// Return the mask to show, or null if the session no longer applies to the present edit.
function getSessionMask() {
  const edit = getEdit();
  const session = state.drawingSession;
  if (!session || state.cameraDye || state.tab !== "style") return null;
  const look = getLook(edit);
  const isSamePerson = edit.file === session.edit.file && edit.person === session.edit.person;
  if (!isSamePerson || look.style !== getLook(session.edit).style) return null;
  return look.isDrawn ? look.drawing.file : session.outline;
}

function renderDrawing() {
  const mask = getSessionMask();
  if (!mask) state.drawingSession = null;
  canvas.hidden = getElement("drawing-tools").hidden = !mask;
  if (!mask) brush.hidden = true;
  setPressed(getElement("draw"), mask || getLook(getEdit()).isDrawn);
  if (mask && mask !== loadedMask && !hasNewStroke) loadMask(mask);
}

// `mask` is white on black, or ink on a transparent background.
async function loadMask(mask) {
  loadedMask = mask;
  const bitmap = await createImageBitmap(mask);
  if (loadedMask !== mask) return;
  canvas.width = bitmap.width;
  canvas.height = bitmap.height;
  context.drawImage(bitmap, 0, 0);
  const image = context.getImageData(0, 0, canvas.width, canvas.height);
  const { data } = image;
  for (let offset = 0; offset < data.length; offset += 4) {
    data[offset + 3] = Math.min(data[offset], data[offset + 3]);
    data.set(INK, offset);
  }
  context.putImageData(image, 0, 0);
}

function moveBrush(position, isDown) {
  const size = getElement("brush-size").value;
  if (isDown) {
    const [[startX, startY], [endX, endY]] = [brushPosition, position].map(([x, y]) => [x * canvas.width, y * canvas.height]);
    context.lineCap = "round";
    context.lineWidth = (canvas.width * size) / 100;
    context.strokeStyle = `rgb(${INK})`;
    context.globalCompositeOperation = getElement("erase").checked ? "destination-out" : "source-over";
    context.beginPath();
    context.moveTo(startX, startY);
    context.lineTo(endX + 0.1, endY); // a line of zero length draws nothing
    context.stroke();
    hasNewStroke = true;
  }
  brushPosition = position;
  brush.hidden = false;
  Object.assign(brush.style, { left: `${100 * position[0]}%`, top: `${100 * position[1]}%`, width: `${size}%` });
}

function commitStroke() {
  if (!hasNewStroke) return;
  hasNewStroke = false;
  loadedMask = encodeCanvas(canvas, "the drawing", "image/png");
  commitLook({ drawing: { file: loadedMask, style: getLook(getEdit()).style }, isDrawn: true });
}

const getPointerPosition = (event) => [event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight];

export function initialiseDrawing() {
  subscribe(renderDrawing);
  getElement("draw").onclick = startDrawing;
  getElement("finish-drawing").onclick = () => {
    updateState({ drawingSession: null });
    getElement("draw").focus();
  };
  getElement("clear-drawing").onclick = () => {
    context.clearRect(0, 0, canvas.width, canvas.height);
    hasNewStroke = true;
    commitStroke();
  };
  canvas.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    brushPosition = getPointerPosition(event);
    moveBrush(brushPosition, true);
  };
  canvas.onpointermove = (event) => {
    if (event.isPrimary) moveBrush(getPointerPosition(event), canvas.hasPointerCapture(event.pointerId));
  };
  canvas.onlostpointercapture = commitStroke;
  canvas.onpointerleave = () => (brush.hidden = true);
  canvas.onfocus = () => moveBrush(brushPosition, false);
  canvas.onblur = () => {
    brush.hidden = true;
    commitStroke();
  };
  canvas.onkeyup = (event) => event.key === "Shift" && commitStroke();
  canvas.onkeydown = (event) => {
    const direction = KEY_DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    moveBrush(brushPosition.map((value, axis) => Math.min(1, Math.max(0, value + direction[axis] * KEY_STEP))), event.shiftKey);
  };
}
