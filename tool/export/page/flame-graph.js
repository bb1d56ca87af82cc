// Drawing the frames of a flame graph, and moving among them by keys.  Its
// root is at the top.

import { addressWith, go } from "./address.js";
import { changeKind, changePercent, trendText, weightText } from "./change-text.js";
import { fitName } from "./cxx-names.js";
import { element } from "./elements.js";
import { fraction } from "./numbers.js";
import { shortName } from "./report.js";

/** @import { Frame, Search } from "./call-tree.js" */

const LEAST_FRAME_PIXELS = 3;
const LEAST_LABEL_CHARACTERS = 3;
// For the font of flame.css.
const CHARACTER_PIXELS = 7.3, PADDING_PIXELS = 6;
// A change of so many percent has the strongest colour.
const GREAT_CHANGE = 50;

/** @typedef {{ left: number, width: number }} Span The graph is 1 wide. */
/** @typedef {Span & { frame: Frame, rest?: Span & { frames: Frame[] } }} Box */

/**
 * Return boxes for ZOOMED, what is above it, and what is below it and at least
 * LEAST wide, in order of depth.  A box's rest has its narrower children.
 * @type {(zoomed: Frame, least: number) => Box[]}
 */
function layOut(zoomed, least) {
  /** @type {Box[]} */
  const boxes = [zoomed.path[0]?.parent ?? zoomed, ...zoomed.path]
    .map(frame => ({ frame, left: 0, width: 1 }));
  for (let i = boxes.length - 1; i < boxes.length; i++) {
    let { left } = boxes[i];
    for (const frame of boxes[i].frame.children) {
      const width = fraction(frame.total.width, zoomed.total.width);
      if (width >= least) {
        boxes.push({ frame, left, width });
      } else if (width > 0) {
        const rest = boxes[i].rest ??= { left, width: 0, frames: [] };
        rest.width += width;
        rest.frames.push(frame);
      }
      left += width;
    }
  }
  return boxes;
}

/**
 * Return the index of the box to which an arrow KEY leads, or -1.
 * @type {(boxes: Box[], index: number, key: string) => number}
 */
function neighbour(boxes, index, key) {
  const { frame } = boxes[index];
  const beside = (/** @type {number} */ other) =>
    boxes[other]?.frame.depth === frame.depth ? other : -1;
  switch (key) {
    case "ArrowUp": return boxes.findIndex(box => box.frame === frame.parent);
    case "ArrowDown": return boxes.findIndex(box => box.frame.parent === frame);
    case "ArrowLeft": return beside(index - 1);
    default: return beside(index + 1);
  }
}

/**
 * A name has the same warm colour wherever it is.
 * @param {string} name
 */
function hueOf(name) {
  let hash = 0;
  for (let i = 0; i < name.length; i++)
    hash = (hash * 31 + name.charCodeAt(i)) % 1009;
  return 12 + hash % 38;
}

/** @param {Frame} frame */
export function frameName({ name }) {
  return shortName(name) || "all";
}

/** @param {Frame} frame */
export function frameFigures({ total, tree }) {
  return weightText(total, tree.root.total, tree.column);
}

/** @param {Frame} frame */
export function zoomAddress(frame) {
  return addressWith({ zoom: frame.path.map(frameName) });
}

/**
 * A library's prefix, such as "sqlite3_", would be all that a narrow frame shows.
 * So it is dropped if the frame above has it too.
 * @type {(frame: Frame, characters: number) => string}
 */
function narrowName(frame, characters) {
  const name = fitName(frameName(frame), characters);
  const [prefix, word] = /^([a-z\d]+_)_*(?=\w)/i.exec(name) ?? [];
  return name.length > characters && word && frame.parent?.name.startsWith(word)
    ? "…" + name.slice(prefix?.length) : name;
}

/** @type {(frame: Frame, characters: number) => string} */
function frameLabel(frame, characters) {
  const change = frame.tree.column.old ? trendText(frame.total) : "";
  // A narrow frame keeps just the sign.
  const mark = change && (characters < 24 ? change.split(" ")[0] : change) + " ";
  return characters < LEAST_LABEL_CHARACTERS ? ""
    : mark + narrowName(frame, characters - mark.length);
}

/** @type {(span: Span, depth: number) => string} */
function boxStyle({ left, width }, depth) {
  return `left:${100 * left}%;width:${100 * width}%;--depth:${depth}`;
}

/** @type {(frame: Frame, zoomed: Frame, search: Search | null) => string} */
function frameKind(frame, zoomed, search) {
  if (search)
    return search.passes(frame.name) ? ".match" : ".muted";
  if (frame.tree.column.old)
    return `.change.${changeKind(frame.total)}`;
  return !frame.name || frame.depth < zoomed.depth ? ".muted" : "";
}

/**
 * Frames that are too narrow to draw.  If they hide a match they show that,
 * and lead to it.
 * @type {(box: Box, search: Search | null) => HTMLElement | undefined}
 */
function restElement({ frame, rest }, search) {
  if (!rest)
    return undefined;
  const style = boxStyle(rest, frame.depth + 1);
  const match = search?.first(rest.frames);
  const made = match
    ? element("div.rest.match", { style, title: `Zoom to ${frameName(match)}` })
    : element("div.rest", { style, title: "Frames too narrow to draw" });
  made.addEventListener("click", () => go(zoomAddress(match ?? rest.frames[0])));
  return made;
}

/**
 * @param {Frame} zoomed
 * @param {Search | null} search
 * @param {number} pixels How wide the graph will be.
 * @param {(frame: Frame) => void} describe Called when a frame is selected, or
 *   the mouse comes to it or leaves it.
 */
export function flameGraph(zoomed, search, pixels, describe) {
  const boxes = layOut(zoomed, LEAST_FRAME_PIXELS / pixels);
  let selected = zoomed.depth, described = -1;
  /** @param {number} index */
  const describeBox = index => {
    if (index !== described)
      describe(boxes[described = index].frame);
  };

  const buttons = boxes.map((box, index) => {
    const { frame, width } = box;
    const title = `${frameName(frame)}: ${frameFigures(frame)}`;
    const strength = Math.abs(changePercent(frame.total)) / GREAT_CHANGE;
    const made = element(`button${frameKind(frame, zoomed, search)}`, {
      title, "aria-label": title, tabindex: index === selected ? 0 : -1,
      "data-key": index === selected && "zoomed frame",
      style: `${boxStyle(box, frame.depth)};--hue:${hueOf(frame.name)};`
             + `--strength:${Math.sqrt(Math.min(1, strength || 0))}`,
    }, frameLabel(frame, (width * pixels - PADDING_PIXELS) / CHARACTER_PIXELS));

    made.addEventListener("click", () => go(zoomAddress(frame)));
    // Only one frame is reached by Tab; the arrow keys lead to the others.
    made.addEventListener("focus", () => {
      buttons[selected].tabIndex = -1;
      buttons[selected = index].tabIndex = 0;
      describeBox(index);
    });
    // A graph that is drawn under a resting mouse still describes the selection.
    made.addEventListener("pointermove",
      ({ pointerType }) => pointerType === "mouse" && describeBox(index));
    made.addEventListener("pointerleave", () => describeBox(selected));
    return made;
  });
  describeBox(selected);

  return {
    element: element("div.frames",
      { style: `--depth:${boxes[boxes.length - 1].frame.depth + 2}` },
      boxes.map((box, index) => [buttons[index], restElement(box, search)])),
    zoomedElement: buttons[zoomed.depth],
    focus: () => buttons[selected].focus(),
    /** @param {string} key */
    move: key => (buttons[neighbour(boxes, selected, key)] ?? buttons[selected]).focus(),
  };
}
