// A binary mask with an undo history. It is an array, not a canvas: a canvas antialiases
// strokes, has a size limit, and adds noise in browsers that resist fingerprinting.

const MAX_UNDO_STEPS = 200;

export class EditableMask {
  #undoStack = [];
  #redoStack = [];

  /** `runLengths` are row-major, and start with a run of background. */
  constructor(width, height, runLengths) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height);
    this.#restore(runLengths);
  }

  get canUndo() {
    return this.#undoStack.length > 0;
  }

  get canRedo() {
    return this.#redoStack.length > 0;
  }

  /** Set to `value` each pixel whose centre is within `radius` of a segment, all in pixels. */
  paintSegment(start, end, radius, value) {
    const stepCount = Math.ceil(Math.hypot(end.x - start.x, end.y - start.y) / Math.max(radius / 8, 0.5));
    for (let step = 0; step <= stepCount; step++) {
      const fraction = step / Math.max(stepCount, 1);
      const x = start.x + (end.x - start.x) * fraction;
      const y = start.y + (end.y - start.y) * fraction;
      if (radius < 1) this.#paintDisc(Math.floor(x) + 0.5, Math.floor(y) + 0.5, 0.5, value);
      else this.#paintDisc(x, y, radius, value);
    }
  }

  /** Make the changes to `pixels` one undo step, and update `runLengths` if there are any. */
  commitChanges() {
    const runLengths = this.#computeRunLengths();
    const previous = this.runLengths;
    if (runLengths.length === previous.length && runLengths.every((length, index) => length === previous[index])) return;
    this.#undoStack = [...this.#undoStack.slice(1 - MAX_UNDO_STEPS), previous];
    this.#redoStack = [];
    this.runLengths = runLengths;
  }

  undo() {
    if (!this.canUndo) return;
    this.#redoStack.push(this.runLengths);
    this.#restore(this.#undoStack.pop());
  }

  redo() {
    if (!this.canRedo) return;
    this.#undoStack.push(this.runLengths);
    this.#restore(this.#redoStack.pop());
  }

  #paintDisc(x, y, radius, value) {
    const lastRow = Math.min(this.height - 1, Math.floor(y + radius - 0.5));
    for (let row = Math.max(0, Math.ceil(y - radius - 0.5)); row <= lastRow; row++) {
      const halfChord = Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2));
      const left = Math.max(0, Math.ceil(x - halfChord - 0.5));
      const right = Math.min(this.width, Math.floor(x + halfChord + 0.5));
      if (left < right) this.pixels.fill(value, row * this.width + left, row * this.width + right);
    }
  }

  #computeRunLengths() {
    const runLengths = [];
    for (let start = 0; start < this.pixels.length; ) {
      const change = this.pixels.indexOf(1 - (runLengths.length % 2), start);
      const end = change < 0 ? this.pixels.length : change;
      runLengths.push(end - start);
      start = end;
    }
    return runLengths;
  }

  #restore(runLengths) {
    let start = 0;
    runLengths.forEach((length, index) => this.pixels.fill(index % 2, start, (start += length)));
    this.runLengths = runLengths;
  }
}
