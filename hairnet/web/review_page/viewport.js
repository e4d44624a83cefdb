// Drawing a photo and its mask at any zoom. The cost depends on the canvas, not on the photo.

const MAX_SCALE = 48; // CSS pixels for each photo pixel
const FIT_FRACTION = 0.96;
const packColour = (...rgba) => new Uint32Array(new Uint8Array(rgba).buffer)[0];
const FILL_COLOUR = packColour(255, 0, 200, 90);
const OUTLINE_COLOUR = packColour(255, 60, 220, 255);

export class Viewport {
  showsFill = true;
  scale = 1;
  #origin = { x: 0, y: 0 }; // of the photo, in CSS pixels of the canvas
  #isFitted = true;
  #isDrawPending = false;
  #overlayCanvas = document.createElement("canvas");
  #canvas;
  #bitmap;
  #mask;

  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => (this.#isFitted ? this.fitPhoto() : this.requestDraw())).observe(canvas);
  }

  /** Show an ImageBitmap under an EditableMask, or nothing if both are undefined. */
  setPhoto(bitmap, mask) {
    this.#bitmap?.close();
    this.#bitmap = bitmap;
    this.#mask = mask;
    this.fitPhoto();
  }

  fitPhoto() {
    if (this.#mask) {
      this.scale = this.#computeFitScale();
      this.#origin = {
        x: (this.#canvas.clientWidth - this.#mask.width * this.scale) / 2,
        y: (this.#canvas.clientHeight - this.#mask.height * this.scale) / 2,
      };
    }
    this.#isFitted = true;
    this.requestDraw();
  }

  /** Zoom by `factor` about the canvas point (x, y), by default the centre. */
  zoomBy(factor, x = this.#canvas.clientWidth / 2, y = this.#canvas.clientHeight / 2) {
    if (!this.#mask) return;
    const anchor = this.toPhotoPoint(x, y);
    this.scale = Math.max(this.#computeFitScale() / 2, Math.min(MAX_SCALE, this.scale * factor));
    this.#origin = { x: x - anchor.x * this.scale, y: y - anchor.y * this.scale };
    this.panBy(0, 0);
  }

  panBy(x, y) {
    this.#origin = { x: this.#origin.x + x, y: this.#origin.y + y };
    this.#isFitted = false;
    this.requestDraw();
  }

  /** Map CSS pixels of the canvas to photo pixels, where (0, 0) is the top left corner. */
  toPhotoPoint(x, y) {
    return { x: (x - this.#origin.x) / this.scale, y: (y - this.#origin.y) / this.scale };
  }

  requestDraw() {
    if (this.#isDrawPending) return;
    this.#isDrawPending = true;
    requestAnimationFrame(() => {
      this.#isDrawPending = false;
      this.#drawFrame();
    });
  }

  #computeFitScale() {
    const { clientWidth, clientHeight } = this.#canvas;
    return FIT_FRACTION * Math.min(clientWidth / this.#mask.width, clientHeight / this.#mask.height);
  }

  #drawFrame() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    if (!this.#mask || !width || !height) return;
    const context = this.#canvas.getContext("2d");
    context.scale(devicePixelRatio, devicePixelRatio);
    context.imageSmoothingQuality = "medium";
    const { x, y } = this.#origin;
    context.drawImage(this.#bitmap, x, y, this.#mask.width * this.scale, this.#mask.height * this.scale);
    this.#overlayCanvas.width = width;
    this.#overlayCanvas.height = height;
    this.#overlayCanvas.getContext("2d").putImageData(this.#renderOverlay(width, height), 0, 0);
    context.drawImage(this.#overlayCanvas, 0, 0);
  }

  /** Sample the mask at each CSS pixel, and colour its inside and its outline. */
  #renderOverlay(width, height) {
    const mask = this.#mask;
    const samples = new Uint8Array(width * height);
    const columns = Int32Array.from({ length: width }, (_, x) => Math.floor(this.toPhotoPoint(x + 0.5, 0).x));
    for (let y = 0; y < height; y++) {
      const row = Math.floor(this.toPhotoPoint(0, y + 0.5).y);
      if (row < 0 || row >= mask.height) continue;
      for (let x = 0; x < width; x++) {
        if (columns[x] >= 0 && columns[x] < mask.width) samples[y * width + x] = mask.pixels[row * mask.width + columns[x]];
      }
    }
    const overlay = new ImageData(width, height);
    const colours = new Uint32Array(overlay.data.buffer);
    const fillColour = this.showsFill ? FILL_COLOUR : 0;
    for (let index = width; index < samples.length - width; index++) {
      if (!samples[index]) continue;
      const isInside = samples[index - 1] & samples[index + 1] & samples[index - width] & samples[index + width];
      colours[index] = isInside ? fillColour : OUTLINE_COLOUR;
    }
    return overlay;
  }
}
