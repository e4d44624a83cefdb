// Live colour. One frame is in flight at a time, so frames that arrive meanwhile are dropped.

import { deleteEntry, postForm } from "./api.js";
import { encodeCanvas, getElement } from "./dom.js";
import { NO_DYE, getLook, hasColour } from "./edit.js";
import { commitPhoto, getEdit, runTask, state, subscribe, updateState } from "./store.js";

const FRAME_PIXELS = 640 * 480;
const JPEG_QUALITY = 0.9;
const CAMERA_MESSAGES = {
  NotAllowedError: "the browser may not use the camera. Allow it in the address bar",
  NotFoundError: "no camera was found",
  NotReadableError: "another program is using the camera",
};

const view = getElement("live-view");
const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });

async function startCamera(signal) {
  if (!navigator.mediaDevices) throw new Error("browsers allow the camera only over HTTPS or on localhost");
  const constraints = { video: { width: 1280, height: 960, facingMode: "user" } };
  const media = await navigator.mediaDevices.getUserMedia(constraints).catch((error) => {
    throw new Error(CAMERA_MESSAGES[error.name] ?? "the camera did not start");
  });
  if (signal.aborted) return stopTracks(media);
  video.srcObject = media;
  media.getVideoTracks()[0].onended = () => updateState({ cameraDye: null, error: "The camera was disconnected." });
  const dye = getLook(getEdit()).dye;
  updateState({ cameraDye: hasColour(dye) ? dye : NO_DYE, tab: "colour" });
  await video.play();
  showFrames(media);
}

function stopTracks(media) {
  for (const track of media.getTracks()) track.stop();
}

async function showFrames(media) {
  // A CPU-backed canvas, since every frame is read back for encoding.
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  let streamId = null;
  let frameTime = -1;
  while (video.srcObject === media) {
    await new Promise(requestAnimationFrame); // which also pauses in a hidden tab
    if (!state.cameraDye || !video.videoWidth || video.currentTime === frameTime) continue;
    frameTime = video.currentTime;
    captureFrame(context, Math.min(1, Math.sqrt(FRAME_PIXELS / (video.videoWidth * video.videoHeight))));
    const dye = state.cameraDye;
    if (!hasColour(dye)) {
      drawFrame(context.canvas);
      continue;
    }
    try {
      streamId ??= (await postForm("streams", { best: false })).id;
      const frame = encodeCanvas(context.canvas, "frame.jpg", "image/jpeg", JPEG_QUALITY);
      const bitmap = await createImageBitmap(await postForm(`streams/${streamId}/frames`, { frame, ...dye }));
      drawFrame(bitmap);
      bitmap.close();
    } catch (error) {
      if (error.status === 404) streamId = null;
      else if (state.cameraDye) updateState({ cameraDye: NO_DYE, error: `Live colour stopped: ${error.message}.` });
    }
  }
  if (streamId) deleteEntry(`streams/${streamId}`);
}

// The frame is mirrored, as people expect to see themselves. The photo then matches the view.
function captureFrame(context, scale) {
  const width = Math.round(video.videoWidth * scale);
  const height = Math.round(video.videoHeight * scale);
  resizeCanvas(context.canvas, width, height);
  context.setTransform(-1, 0, 0, 1, width, 0);
  context.drawImage(video, 0, 0, width, height);
}

function drawFrame(image) {
  resizeCanvas(view, image.width, image.height);
  view.style.setProperty("--aspect-ratio", image.width / image.height);
  view.getContext("2d").drawImage(image, 0, 0);
}

function resizeCanvas(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

function takePhoto() {
  if (!video.videoWidth) return;
  const context = document.createElement("canvas").getContext("2d");
  captureFrame(context, 1);
  commitPhoto(encodeCanvas(context.canvas, "camera.jpg", "image/jpeg", 0.95), state.cameraDye);
}

function renderCamera() {
  view.hidden = getElement("camera-toolbar").hidden = !state.cameraDye;
  getElement("start-camera").disabled = Boolean(state.cameraDye);
  if (state.cameraDye || !video.srcObject) return;
  stopTracks(video.srcObject);
  video.srcObject = null;
  view.getContext("2d").clearRect(0, 0, view.width, view.height);
}

export function initialiseCamera() {
  subscribe(renderCamera);
  getElement("start-camera").onclick = () => runTask("source", "Starting the camera…", startCamera);
  getElement("stop-camera").onclick = () => updateState({ cameraDye: null });
  getElement("take-photo").onclick = takePhoto;
}
