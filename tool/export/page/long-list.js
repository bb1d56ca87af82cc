// A list of any length, of which only the items on the screen are elements.
// Each is as high as the style's --row.

import { element } from "./elements.js";

// Browsers limit the height of an element.  A longer list scrolls faster.
const GREATEST_HEIGHT = 8e6;
// So many items are kept on either side of the screen, and of the focus, so
// that the Tab key always has the next one to go to.
const SPARE_ITEMS = 6;

export class LongList {
  /**
   * The list's element is to be put somewhere in FRAME, which scrolls.
   * @param {HTMLElement} frame
   * @param {number} count
   * @param {(index: number) => HTMLElement} drawItem
   */
  constructor(frame, count, drawItem) {
    this.frame = frame;
    this.count = count;
    this.drawItem = drawItem;
    /** @type {Map<number, HTMLElement>} */
    this.items = new Map();
    this.focused = -1;
    /** Setting `top` measures this, so `top` outlasts a change of style. */
    this.rowHeight = NaN;
    this.element = element("div.items", {
      style: `height:min(${count} * var(--row), ${GREATEST_HEIGHT}px)`,
    });

    frame.addEventListener("scroll", () => this.draw());
    const observer = new ResizeObserver(() => {
      if (frame.isConnected)
        this.draw();
      else
        observer.disconnect();
    });
    observer.observe(frame);
    this.element.addEventListener("focusin", ({ target }) => {
      const focused = /** @type {HTMLElement} */ (target);
      for (const [index, item] of this.items)
        if (item.contains(focused))
          this.focused = index;
      this.draw();
    });
  }

  get inView() {
    return Math.ceil(this.frame.clientHeight / this.rowHeight);
  }

  /** How many pixels the items move for each that is scrolled. */
  get speed() {
    const excess = this.count * this.rowHeight - GREATEST_HEIGHT;
    return excess > 0
      ? 1 + excess / (this.frame.scrollHeight - this.frame.clientHeight) : 1;
  }

  /** How many items lie above the screen.  It need not be whole. */
  get top() {
    return this.frame.scrollTop * this.speed / this.rowHeight;
  }

  set top(items) {
    this.rowHeight = parseFloat(getComputedStyle(this.frame).getPropertyValue("--row"));
    this.frame.scrollTop = items * this.rowHeight / this.speed;
    this.draw();
  }

  /** @param {number} index */
  shows(index) {
    return index >= Math.floor(this.top) && index <= this.top + this.inView - 3;
  }

  /** @param {number} index */
  reveal(index) {
    if (!this.shows(index))
      this.top = index - Math.floor(this.inView / 3);
  }

  /**
   * Make the item that has the data-key KEY, though it be off the screen.
   * @param {string} key
   */
  prepareFocus(key) {
    this.focused = Number(/^item (\d+) /.exec(key)?.[1] ?? -1);
    this.draw();
  }

  /** @param {number} index */
  makeItem(index) {
    const item = this.drawItem(index);
    item.querySelectorAll("a").forEach((link, position) => {
      link.dataset.key = `item ${index} ${position}`;
    });
    this.items.set(index, item);
    return item;
  }

  /** Items that are still wanted stay the same elements, and keep the focus. */
  draw() {
    if (!this.rowHeight)
      return;
    const { rowHeight, inView, focused } = this, top = Math.floor(this.top);
    const shift = this.frame.scrollTop * (this.speed - 1);
    /** @type {Set<number>} */
    const wanted = new Set();
    /** @type {(first: number, last: number) => void} */
    const want = (first, last) => {
      const end = Math.min(this.count, last + SPARE_ITEMS + 1);
      for (let index = Math.max(0, first - SPARE_ITEMS); index < end; index++)
        wanted.add(index);
    };
    want(top, top + inView);
    if (focused >= 0)
      want(focused, focused);

    for (const [index, item] of this.items)
      if (!wanted.has(index)) {
        item.remove();
        this.items.delete(index);
      }
    /** @type {HTMLElement | null} */
    let next = null;
    for (const index of [...wanted].sort((a, b) => b - a)) {
      next = this.items.get(index)
        ?? /** @type {HTMLElement} */ (
          this.element.insertBefore(this.makeItem(index), next));
      next.style.top = `${index * rowHeight - shift}px`;
    }
  }
}
