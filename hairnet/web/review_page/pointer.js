// Painting, panning and zooming with a mouse, pen or finger.

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

export class PointerTool {
  /** The mask to paint on. While it is undefined, nothing is painted. */
  mask;
  isErasing = false;
  isPanKeyDown = false;
  #diameter = 0; // in CSS pixels
  #drag;
  #canvas;
  #cursor;
  #viewport;
  #onStrokeEnd;

  constructor(canvas, cursor, viewport, onStrokeEnd) {
    this.#canvas = canvas;
    this.#cursor = cursor;
    this.#viewport = viewport;
    this.#onStrokeEnd = onStrokeEnd;
    canvas.onpointerdown = (event) => this.#startDrag(event);
    canvas.onpointermove = (event) => this.#movePointer(event);
    canvas.onpointerup = canvas.onpointercancel = () => this.finishDrag();
    canvas.onpointerleave = () => (cursor.hidden = true);
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.addEventListener("wheel", (event) => this.#zoomWithWheel(event), { passive: false });
  }

  setDiameter(diameter) {
    this.#diameter = diameter;
    this.#cursor.style.width = this.#cursor.style.height = `${diameter}px`;
  }

  /** End the current stroke, if there is one. */
  finishDrag() {
    const wasPainting = this.#drag && !this.#drag.isPanning;
    this.#drag = undefined;
    if (wasPainting) this.#onStrokeEnd();
  }

  #startDrag(event) {
    if (this.#drag || !this.mask || event.button > RIGHT_BUTTON) return;
    document.activeElement.blur(); // a focused filter would take the shortcuts
    this.#canvas.setPointerCapture(event.pointerId);
    this.#drag = {
      pointerId: event.pointerId,
      isPanning: this.isPanKeyDown || event.button === MIDDLE_BUTTON,
      value: Number(this.isErasing === (event.button === RIGHT_BUTTON)),
      x: event.offsetX,
      y: event.offsetY,
    };
    this.#movePointer(event);
  }

  #movePointer(event) {
    const { offsetX: x, offsetY: y } = event;
    Object.assign(this.#cursor.style, { left: `${x}px`, top: `${y}px` });
    this.#cursor.hidden = !this.mask;
    const drag = this.#drag;
    if (drag?.pointerId !== event.pointerId) return;
    const viewport = this.#viewport;
    if (drag.isPanning) {
      viewport.panBy(x - drag.x, y - drag.y);
    } else {
      const radius = this.#diameter / 2 / viewport.scale;
      this.mask.paintSegment(viewport.toPhotoPoint(drag.x, drag.y), viewport.toPhotoPoint(x, y), radius, drag.value);
      viewport.requestDraw();
    }
    Object.assign(drag, { x, y });
  }

  #zoomWithWheel(event) {
    event.preventDefault();
    const delta = event.deltaY * (event.ctrlKey ? 4 : 1); // a touchpad pinch sets ctrlKey
    this.#viewport.zoomBy(2 ** (-Math.max(-120, Math.min(120, delta)) / 300), event.offsetX, event.offsetY);
  }
}
