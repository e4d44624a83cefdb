// The present edit in the tab's history entry, which outlasts Back and Reload, but not the tab.
// A File in it would be unreadable once its document is gone, so the entry holds the bytes.

const MAX_STORED_BYTES = 15e6; // Firefox refuses a state above 16 MiB

let latestEdit = null;

export async function saveHistoryEdit(edit) {
  latestEdit = edit;
  const files = [];
  const copy = replaceValues(edit, (value) => value instanceof File, (file) => {
    const stored = { name: file.name, bytes: null };
    files.push([file, stored]);
    return stored;
  });
  try {
    if (files.reduce((total, [file]) => total + file.size, 0) > MAX_STORED_BYTES) return writeState(null);
    for (const [file, stored] of files) stored.bytes = await file.arrayBuffer();
    if (edit === latestEdit) writeState(copy);
  } catch {
    // A file has changed on disk. No edit is better than an outdated one.
    if (edit === latestEdit) writeState(null);
  }
}

// Return the saved edit, or null.
export function loadHistoryEdit() {
  const isStoredFile = (value) => value.bytes instanceof ArrayBuffer;
  return replaceValues(history.state, isStoredFile, ({ bytes, name }) => new File([bytes], name));
}

function writeState(value) {
  try {
    history.replaceState(value, "");
  } catch {
    // Safari limits the rate of these calls. The next edit tries again.
  }
}

// Deep-copy `value`, with `convert` applied to each object that matches. Shared objects stay shared.
function replaceValues(value, isMatch, convert, copies = new Map()) {
  if (!value || typeof value !== "object") return value;
  if (!copies.has(value)) {
    const copyEntry = ([key, child]) => [key, replaceValues(child, isMatch, convert, copies)];
    copies.set(value, isMatch(value) ? convert(value) : Object.fromEntries(Object.entries(value).map(copyEntry)));
  }
  return copies.get(value);
}
