// Rendering an edit on the server. Each file is uploaded once, and again if the server drops it.

import { ApiError, deleteEntry, postForm, postJson } from "./api.js";
import { listActiveLooks } from "./edit.js";

export const PREVIEW_SIDE = 1400;
const MAX_UPLOAD_BYTES = 255e6;
const MAX_EXPIRY_RETRIES = 2;

const fileCopies = new WeakMap(); // so that a later change to a file on disk has no effect
const uploads = new Map(); // File -> { model, path, promise }

// An error that already names the file at fault.
export class FileError extends Error {}

export const openPhoto = ({ file, model }) => uploadFile("photos", "photo", file, { model, side: PREVIEW_SIDE });

export const openStyleImage = (file) => uploadFile("style-images", "image", file, {});

// Free the server's memory of every upload. A later render uploads what it needs again.
export function closeUploads() {
  for (const file of uploads.keys()) closeUpload(file);
}

// Call `request(path, photo)`, where `path` is the open photo's and `photo` is its description.
export async function callWithPhoto(edit, request) {
  for (let retryCount = 0; ; retryCount++) {
    const photo = await openPhoto(edit);
    const upload = uploads.get(edit.file);
    try {
      return await request(`photos/${photo.id}`, photo);
    } catch (error) {
      const hasExpired = error.status === 404 && error.message.includes("expired");
      if (!hasExpired || retryCount === MAX_EXPIRY_RETRIES) throw error;
      if (uploads.get(edit.file) === upload) closeUploads();
    }
  }
}

// Return a Blob of `edit`. `options` are fields of the render request, such as `output` and `side`.
export function renderEdit(edit, options, signal) {
  return callWithPhoto(edit, async (path, photo) => {
    const looks = await Promise.all(listActiveLooks(edit).map((entry) => buildLookBody(photo, ...entry)));
    const face = edit.overlay === "cat9" ? 0 : edit.person;
    const format = photo.has_transparency && !options.side ? "png" : "jpeg";
    return postJson(`${path}/render`, { looks, face, format, ...options }, signal);
  });
}

// The preview and the download differ only in `side`, which is undefined for the full size.
export function renderPicture(edit, side, signal) {
  const { overlay } = edit;
  const options = overlay === "tinted" ? { output: overlay } : overlay && { output: "keypoints", scheme: overlay };
  return renderEdit(edit, { ...options, side }, signal);
}

async function buildLookBody(photo, person, { style, texture, drawing, isDrawn, dye }) {
  return {
    face: person < photo.people.length ? person : null,
    style: style?.name ?? style?.number,
    style_image: style?.file && (await openStyleImage(style.file)).id,
    reference_face: style?.referenceFace,
    drawing: isDrawn ? (await openStyleImage(drawing.file)).id : null,
    texture,
    ...dye,
  };
}

function uploadFile(path, fieldName, file, fields) {
  if (uploads.get(file)?.model !== fields.model) closeUpload(file);
  if (!uploads.has(file)) {
    const promise = copyFile(file)
      .then((copy) => postForm(path, { [fieldName]: copy, ...fields }))
      .catch((error) => {
        if (uploads.get(file)?.promise === promise) uploads.delete(file);
        const cause = error instanceof ApiError ? error.message.replace(/^the photo: /, "") : "it cannot be read";
        throw new FileError(`Could not use “${file.name}”: ${cause}.`);
      });
    uploads.set(file, { model: fields.model, path, promise });
  }
  return uploads.get(file).promise;
}

async function copyFile(file) {
  if (file.size > MAX_UPLOAD_BYTES) throw new ApiError("it is over the limit of 256 MB");
  if (!fileCopies.has(file)) fileCopies.set(file, new File([await file.arrayBuffer()], file.name));
  return fileCopies.get(file);
}

function closeUpload(file) {
  const upload = uploads.get(file);
  uploads.delete(file);
  upload?.promise.then(({ id }) => deleteEntry(`${upload.path}/${id}`), () => {});
}
