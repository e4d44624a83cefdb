// Small helpers for the DOM. Text always goes through `textContent`, never through markup.

export const getElement = (id) => document.getElementById(id);

export function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function setPressed(button, isPressed) {
  button.setAttribute("aria-pressed", Boolean(isPressed));
}

// Press the one button of `container` whose value is `value`.
export function pressByValue(container, value) {
  for (const button of container.querySelectorAll("button[value]")) {
    setPressed(button, button.value === String(value ?? ""));
  }
}

export function handleValueClicks(container, handler) {
  container.addEventListener("click", ({ target }) => {
    const button = target.closest("button[value]");
    if (button) handler(button.value);
  });
}

// Show `blob` in `image`. The object URL is revoked once the image has loaded.
export function showBlob(image, blob) {
  const url = URL.createObjectURL(blob);
  image.src = url;
  return image.decode().catch(() => {}).finally(() => URL.revokeObjectURL(url));
}

export function createPortraitButton(index, label, source) {
  const image = createElement("img", { src: source, alt: "" });
  return createElement("button", { value: index, ariaLabel: label }, image, createElement("b", {}, index + 1));
}

// Return a function that calls `callback` only when its arguments differ from the last call's.
export function callOnChange(callback) {
  let previous;
  return (...values) => {
    if (previous?.every((value, index) => value === values[index])) return;
    previous = values;
    callback(...values);
  };
}

// Return the canvas as a File. `toBlob` would wait for an idle period, during which a later click
// could overtake a stroke, and a live frame would go stale.
export function encodeCanvas(canvas, name, type, quality) {
  const text = atob(canvas.toDataURL(type, quality).split(",")[1]);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new File([bytes], name, { type });
}
