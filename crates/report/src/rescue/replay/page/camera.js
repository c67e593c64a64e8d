// Which part of the map is in view. Points on the map are in cells, and on the screen in pixels.

class Camera {
  static LARGEST_CELL = 120;
  static LARGEST_FITTED_CELL = 64;
  static MARGIN = 14;
  /** A map that would be thinner than this opens zoomed in, to this many pixels a cell. */
  static SLIVER = 32;

  width = 1;
  height = 1;
  centre = { x: 0, y: 0 };
  /** Pixels to a cell. */
  scale = 1;

  get #fittedScale() {
    const room = (side) => Math.max(side - 2 * Camera.MARGIN, 1);
    return Math.min(
      room(this.width) / DATA.columns,
      room(this.height) / DATA.rows,
      Camera.LARGEST_FITTED_CELL,
    );
  }

  /** Keeps the whole map in view, if it was. */
  resize(width, height) {
    // A page in a frame can start before the frame has a size.
    if (width === 0 || height === 0) return;
    const isFirst = this.width === 1;
    const wasFitted = isFirst || this.scale <= this.#fittedScale;
    Object.assign(this, { width, height });
    if (wasFitted) this.fit();
    const thickness = Math.min(DATA.rows, DATA.columns) * this.scale;
    if (isFirst && thickness < Camera.SLIVER) this.zoom(Camera.SLIVER / this.scale);
  }

  fit() {
    this.scale = this.#fittedScale;
    this.centre = { x: DATA.columns / 2, y: DATA.rows / 2 };
  }

  toScreen({ x, y }) {
    return {
      x: (x - this.centre.x) * this.scale + this.width / 2,
      y: (y - this.centre.y) * this.scale + this.height / 2,
    };
  }

  toMap({ x, y }) {
    return {
      x: (x - this.width / 2) / this.scale + this.centre.x,
      y: (y - this.height / 2) / this.scale + this.centre.y,
    };
  }

  /** The rows and columns in view; `right` and `bottom` are just outside. */
  get visible() {
    const from = this.toMap({ x: 0, y: 0 }),
      to = this.toMap({ x: this.width, y: this.height });
    return {
      left: Math.max(Math.floor(from.x), 0),
      right: Math.min(Math.ceil(to.x), DATA.columns),
      top: Math.max(Math.floor(from.y), 0),
      bottom: Math.min(Math.ceil(to.y), DATA.rows),
    };
  }

  /** Moves the view by pixels, but never off the map. */
  pan(right, down) {
    const within = (centre, cells, pixels) => {
      const half = Math.min((pixels / 2 - 4 * Camera.MARGIN) / this.scale, cells / 2);
      return clamp(centre, half, cells - half);
    };
    this.centre = {
      x: within(this.centre.x + right / this.scale, DATA.columns, this.width),
      y: within(this.centre.y + down / this.scale, DATA.rows, this.height),
    };
  }

  /** Zooms about a point of the screen. */
  zoom(factor, about = { x: this.width / 2, y: this.height / 2 }) {
    const anchor = this.toMap(about);
    this.scale = clamp(this.scale * factor, this.#fittedScale, Camera.LARGEST_CELL);
    const moved = this.toScreen(anchor);
    this.pan(moved.x - about.x, moved.y - about.y);
  }

  /** Pans as little as keeps a point of the map in the middle third of the view. */
  reveal(point) {
    if (this.scale <= this.#fittedScale) return this.fit();
    const { x, y } = this.toScreen(point);
    const excess = (at, side) => at - clamp(at, side / 3, (2 * side) / 3);
    this.pan(excess(x, this.width), excess(y, this.height));
  }
}
