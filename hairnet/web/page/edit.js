// An edit is an immutable description of a picture:
//
//   { file, model, person, overlay, looks: { [person]: look } }
//
// `person` is a face's index. The index after the last face is the hair with no visible face.
// In a look, `style` is null, {name}, {number} or {file, referenceFace}. `drawing` is null or
// {file, style}: a mask, and the style that it reshapes. It is kept while `isDrawn` is false.

export const NO_DYE = { colour: null, highlights: null, ombre: null, strength: 1 };
const NO_LOOK = { style: null, texture: null, drawing: null, isDrawn: false, dye: NO_DYE };
const OVERLAY_NAMES = { tinted: "hair-overlay", ibug68: "68-points", imm58: "58-points", nose: "nose", cat9: "9-points" };
const MAX_NAME_LENGTH = 80;

export function createEdit(file, model, dye = NO_DYE) {
  return { file, model, person: 0, overlay: null, looks: { 0: { ...NO_LOOK, dye } } };
}

export const getLook = (edit) => edit?.looks[edit.person] ?? NO_LOOK;

export function changeLook(edit, changes) {
  return { ...edit, overlay: null, looks: { ...edit.looks, [edit.person]: { ...getLook(edit), ...changes } } };
}

export const hasColour = (dye) => Boolean(dye.colour || dye.highlights || dye.ombre);

export const isRestyled = (look) => Boolean(look.style || look.texture || look.isDrawn);

// Return [person, look] for each look that changes the photo.
export function listActiveLooks(edit) {
  return Object.entries(edit.looks)
    .filter(([, look]) => isRestyled(look) || hasColour(look.dye))
    .map(([person, look]) => [Number(person), look]);
}

// Return a name such as "me-bob-copper-mask" for the `output` of `edit`.
export function buildFileStem(edit, peopleCount, output) {
  const looks = listActiveLooks(edit);
  const words = looks.flatMap(([person, look]) => {
    const owner = person < peopleCount ? `person-${person + 1}` : "others";
    return [peopleCount > 1 || (peopleCount && person) ? owner : null, ...describeLook(look)];
  });
  let description = words.filter(Boolean).join("-").replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "").toLowerCase();
  if (description.length > MAX_NAME_LENGTH) description = `${looks.length}-looks`;
  const suffix = output === "picture" ? (OVERLAY_NAMES[edit.overlay] ?? (description ? "" : "original")) : output;
  return [getStem(edit.file).slice(0, MAX_NAME_LENGTH), description, suffix].filter(Boolean).join("-");
}

const getStem = (file) => file.name.replace(/\.[^.]*$/, "");

function describeLook({ style, texture, isDrawn, dye }) {
  return [
    texture,
    style && (style.name ?? (style.file ? `like-${getStem(style.file).slice(0, 20)}` : `style-${style.number + 1}`)),
    isDrawn && "drawn",
    dye.colour,
    dye.highlights && `${dye.highlights}-highlights`,
    dye.ombre && `${dye.ombre}-ombre`,
    hasColour(dye) && dye.strength < 1 && `${Math.round(100 * dye.strength)}-percent`,
  ];
}
