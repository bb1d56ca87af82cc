// Connects the reader's keys, clicks and history to the screen.

import { finishTyping, forgetTyping, go, setTypedFilter } from "./address.js";
import { element, fixedElement } from "./elements.js";
import { report } from "./report.js";
import { closeDialog, dialog, draw, filterBox, focusView, shown } from "./screen.js";

/** @type {"follow" | "return" | undefined} */
let dueCause;

/**
 * However fast events come, there is at most one draw for each frame.
 * @param {"follow" | "return"} cause
 */
function drawSoon(cause) {
  if (!dueCause)
    requestAnimationFrame(drawIfDue);
  if (dueCause !== "follow")
    dueCause = cause;
}

function drawIfDue() {
  const cause = dueCause;
  dueCause = undefined;
  if (cause)
    draw(cause);
}

/** @param {KeyboardEvent} event */
function obeyKey(event) {
  const { key } = event, target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || dialog.open)
    return;
  if (target === filterBox && (key === "Enter" || key === "ArrowDown")) {
    drawIfDue();
    focusView();
  } else if (target.matches("input, select")) {
    return;
  } else if (key === "/" || key === ":") {
    const box = key === "/" ? filterBox : document.querySelector("input.go-to");
    if (box instanceof HTMLInputElement) {
      box.focus();
      box.select();
    }
  } else if (/^(Arrow|Escape)/.test(key) && shown?.view.move) {
    drawIfDue();
    shown.view.move?.(key);
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {MouseEvent} event */
function obeyClick(event) {
  const target = /** @type {Element} */ (event.target), link = target.closest("a");
  // Only the backdrop is the dialog itself.
  if (target.matches("dialog, .close")) {
    closeDialog();
  } else if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    go(link.hash);
  }
}

filterBox.addEventListener("input", () => {
  setTypedFilter(filterBox.value);
  drawSoon("follow");
});
filterBox.addEventListener("blur", finishTyping);
dialog.addEventListener("cancel", event => {
  event.preventDefault();
  closeDialog();
});
document.addEventListener("keydown", obeyKey);
// A browser may leave what Tab reaches under a heading, or half off the screen.
document.addEventListener("keyup", ({ key }) => key === "Tab"
  && document.activeElement?.scrollIntoView({ block: "nearest", inline: "nearest" }));
document.addEventListener("click", obeyClick);
addEventListener("follow", () => drawSoon("follow"));
addEventListener("popstate", () => {
  forgetTyping();
  drawSoon("return");
});

// A phone's keyboard changes only the height, which the views follow by
// themselves.
let width = innerWidth;
addEventListener("resize", () => {
  if (width !== innerWidth)
    drawSoon("return");
  width = innerWidth;
});

// What is left on the screen must not pass for what the reader asked for.
addEventListener("error", ({ error }) => error && fixedElement("main").replaceChildren(
  element("p.empty.failure", {}, `The page cannot show this: ${error}`)));

fixedElement("#program").textContent = report.program;
draw("follow");
