// Making elements.  A string always becomes text, and never markup.

import { addressWith, sourceAddress } from "./address.js";
import { splitScopes } from "./cxx-names.js";
import { fraction, shareText } from "./numbers.js";
import { placeText } from "./report.js";

/** @import { Amount } from "./numbers.js" */
/** @import { Place } from "./report.js" */

/** @typedef {Node | string | false | null | undefined | Children} Child */
/** @typedef {{ [index: number]: Child, length: number }} Children */

/**
 * What the page shows for one address.  Its position is a number that outlasts
 * a change of width: by default, how far the frame is scrolled.
 * @typedef {object} View
 * @property {Child} parts
 * @property {HTMLElement} [frame] The part that scrolls.
 * @property {() => number} [position]
 * @property {(position: number) => void} [scrollTo]
 * @property {() => void} [reveal] Bring what the address names into sight.
 * @property {(key: string) => void} [prepareFocus] Make the element of a key.
 * @property {() => void} [focus] By default, the frame takes the focus.
 * @property {(key: string) => void} [move] Obey an arrow key or Escape.
 * @property {HTMLElement} [dialog] What is to be shown over it.
 */

/** @type {(parent: Element, child: Child) => void} */
export function append(parent, child) {
  if (Array.isArray(child))
    child.forEach(part => append(parent, part));
  else if (child)
    parent.append(/** @type {Node | string} */ (child));
}

/**
 * Attributes and children that stand for nothing are left out.  After a
 * redraw, the focus returns to the element with the same data-key.
 * @param {string} kind A tag and its classes: "div.row.total".
 * @param {Record<string, string | number | false | undefined>} attributes
 * @param {Child[]} children
 */
export function element(kind, attributes, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = document.createElement(tag);
  if (classes.length > 0)
    made.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes))
    if (value || value === 0)
      made.setAttribute(name, String(value));
  append(made, children);
  return made;
}

/**
 * Return an element of body.html.
 * @param {string} selector
 */
export function fixedElement(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {Child} text */
export function faint(text) {
  return text && element("span.faint", {}, text);
}

/** @param {Child} text */
export function warning(text) {
  return text && element("span.warning", {}, text);
}

/**
 * Return NAME for an element of class "label", which cuts its scopes first.
 * @type {(name: string) => Child}
 */
export function nameParts(name) {
  const [scopes, rest] = splitScopes(name);
  return [scopes && element("span.scopes", {}, scopes), element("span", {}, rest)];
}

/** @type {(text: string, href: string) => HTMLElement} */
export function link(text, href) {
  return element("a", { href, "data-key": text }, text);
}

/** @type {(text: string, act: () => void) => HTMLElement} */
export function button(text, act) {
  const made = element("button.link", { "data-key": text }, text);
  made.addEventListener("click", act);
  return made;
}

/** @type {(place: Place, text?: string) => Child} */
export function placeLink(place, text = placeText(place)) {
  return place.file
    && element("a", { href: sourceAddress(place), title: placeText(place) }, text);
}

/** @type {(part: Amount, whole: Amount) => HTMLElement} */
export function shareBar(part, whole) {
  return element("span.share", { style: `--share:${fraction(part, whole)}` },
                 shareText(part, whole));
}

/**
 * A line of a card, with a bar for its share.
 * @type {(label: Child, figure: string, part: Amount, whole: Amount) => HTMLElement}
 */
export function shareItem(label, figure, part, whole) {
  return element("li", { style: `--share:${fraction(part, whole)}` }, label,
                 element("span", {}, figure), faint(shareText(part, whole)));
}

/** @typedef {[text: string, address: string, isCurrent: boolean]} Choice */

/**
 * A row of links, unless there is only one.
 * @type {(label: string, links: Choice[]) => Child}
 */
export function choices(label, links) {
  return links.length > 1
    && element("div.choices", { role: "group", "aria-label": label },
      links.map(([text, href, isCurrent]) =>
        element("a", { href, "aria-current": isCurrent && "true",
                       "data-key": `${label} ${text}` }, text)));
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export function toolbar(title, ...children) {
  return element("div.toolbar", {}, element("h1", {}, title), children);
}

/** @type {(kind: string, label: string, ...children: Child[]) => HTMLElement} */
export function scroller(kind, label, ...children) {
  return element(`div.scroller.${kind}`,
                 { tabindex: 0, role: "region", "aria-label": label }, children);
}

/** @type {(what: string, filter: string) => HTMLElement} */
export function nothingMatches(what, filter) {
  return element("p.empty", {}, `No ${what} matches `,
                 element("code", {}, filter), ". ",
                 link("Clear the filter", addressWith({ filter: "" })));
}
