// The photos that pass the filters, the worst first, loaded a page at a time.

import { requestJson } from "./requests.js";

export class PhotoQueue {
  /** A photo keeps its position after it is reviewed, so that Previous returns to it. */
  photos = [];
  total = 0;
  stateCounts = {};
  runName = "";
  #filters;
  #loadedIds = new Set();
  #movedIds = new Set(); // photos whose position in the server's order may have changed

  /** `state` is a review state, or "" for all. */
  constructor(state, maxQuality, name) {
    this.#filters = { max_quality: maxQuality, name, ...(state && { state }) };
  }

  /** Append the next photos, if there are any. */
  async loadPage() {
    const previousLength = this.photos.length;
    // The offset is a lower bound, so a page may repeat photos but cannot skip one.
    let offset = previousLength - this.#movedIds.size;
    while (this.photos.length === previousLength) {
      const page = await requestJson("queue", { ...this.#filters, offset });
      for (const photo of page.photos) {
        if (!this.#loadedIds.has(photo.id)) this.photos.push(photo);
        this.#loadedIds.add(photo.id);
      }
      this.total = Math.max(this.total || page.total, this.photos.length);
      this.stateCounts = page.state_counts;
      this.runName = page.run_name;
      offset += page.photos.length;
      if (offset >= page.total) {
        this.total = this.photos.length;
        return;
      }
    }
  }

  /** Copy the server's latest summary into one of `photos`. */
  updatePhoto(photo, summary) {
    if (summary.state !== photo.state || summary.quality !== photo.quality) this.#movedIds.add(photo.id);
    this.stateCounts[photo.state] -= 1;
    this.stateCounts[summary.state] = (this.stateCounts[summary.state] ?? 0) + 1;
    Object.assign(photo, summary);
  }
}
