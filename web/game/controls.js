// Unseen page controls that mirror the game's own, so that a screen reader can work the menus and hear the results.

import { element } from "./elements.js";
import { hurry } from "./frames.js";
import { lastLift } from "./pointers.js";
import { call, putBy } from "./wasm.js";

/** The tag and the ARIA role that stand for each of the game's roles. Any other is a paragraph. */
const KINDS = new Map([
  ["button", ["button", ""]],
  ["switch", ["button", "switch"]],
  ["tab", ["button", "tab"]],
  ["heading", ["h1", ""]],
  ["group", ["div", "group"]],
]);
/** A click this soon after a lift on the same control comes from that lift. */
const SAME_PRESS_MS = 500;

const root = element("controls");
const news = element("news");
/**
 * Each control keeps its element for as long as it lasts, so that a screen reader keeps its place.
 * @type {Map<string, HTMLElement>}
 */
let elements = new Map();
let [lastPage, lastNotice] = ["", ""];

/**
 * @param {Control} control
 * @returns {string}
 */
function words({ role, label, shown = label, value, met }) {
  const verdict = met === undefined ? undefined : element(met ? "met" : "unmet").textContent;
  // A button with a figure is a level on the map.
  const stars = role === "button" && value !== undefined ? element("stars").textContent : undefined;
  return [shown, stars, value, verdict].filter((part) => part !== undefined && part !== "").join(": ");
}

/**
 * Presses a control for a screen reader or the keyboard. Some readers send a lift as well, which has pressed it already.
 * @param {string} id
 * @param {HTMLElement} button
 * @param {MouseEvent} click
 * @returns {void}
 */
function activate(id, button, click) {
  const lift = lastLift && click.timeStamp - lastLift.timeStamp < SAME_PRESS_MS ? lastLift : undefined;
  const isEcho = lift && document.elementFromPoint(lift.clientX, lift.clientY) === button;
  if (!isEcho) {
    putBy(id);
    call((game) => game.roundup_activate());
    hurry();
  }
}

/**
 * @param {Control} control
 * @returns {HTMLElement}
 */
function create({ id, role }) {
  const [tag] = KINDS.get(role) ?? ["p"];
  const made = document.createElement(tag);
  if (tag === "button") {
    made.addEventListener("click", (click) => activate(id, made, click));
  } else if (tag === "h1") {
    made.tabIndex = -1;
  }
  return made;
}

/**
 * Brings an element up to date. It changes only what differs, since a screen reader may speak of any change.
 * @param {HTMLElement} target
 * @param {Control} control
 * @param {Control[]} all
 * @returns {void}
 */
function update(target, control, all) {
  const isGroup = control.role === "group";
  const holdsTabs = isGroup && all.some((other) => other.group === control.id && other.role === "tab");
  const [left, top, width, height] = control.rect.map(Math.round);
  const attributes = {
    role: holdsTabs ? "tablist" : KINDS.get(control.role)?.[1] || undefined,
    style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
    "aria-label": isGroup ? (control.shown ?? control.label) : undefined,
    "aria-checked": control.on,
    "aria-selected": control.selected,
    "aria-disabled": control.disabled,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) {
      target.removeAttribute(name);
    } else if (target.getAttribute(name) !== String(value)) {
      target.setAttribute(name, String(value));
    }
  }
  if (!isGroup && target.textContent !== words(control)) {
    target.textContent = words(control);
  }
}

/**
 * @param {Control[]} controls
 * @returns {void}
 */
function arrange(controls) {
  /** @type {(control: Control) => string} */
  const keyOf = ({ role, id }) => `${role} ${id}`;
  const before = elements;
  elements = new Map(controls.map((control) => [keyOf(control), before.get(keyOf(control)) ?? create(control)]));
  before.forEach((old, key) => elements.has(key) || old.remove());
  /** @type {Map<HTMLElement, number>} */
  const childCounts = new Map();
  for (const control of controls) {
    const target = /** @type {HTMLElement} */ (elements.get(keyOf(control)));
    const parent = elements.get(`group ${control.group}`) ?? root;
    const place = childCounts.get(parent) ?? 0;
    childCounts.set(parent, place + 1);
    if (parent.children[place] !== target) {
      parent.insertBefore(target, parent.children[place] ?? null);
    }
    update(target, control, controls);
  }
}

/**
 * Mirrors a screen that has settled. On a new one the focus goes to the heading, and the other words are read out.
 * @param {State} state
 * @returns {void}
 */
export function mirror({ screen, controls, notice = "" }) {
  arrange(controls);
  // The map has no heading, and goes by the name of its season.
  const title = controls.find(({ role }) => role === "heading") ?? controls.find(({ role }) => role === "group");
  const page = `${screen} ${title?.label}`;
  const said = notice === lastNotice ? [] : [notice];
  if (page !== lastPage) {
    const spoken = controls.filter((it) => ["text", "goal"].includes(it.role) || (it === title && it.role === "group"));
    said.push(...spoken.map(words));
    if (document.hasFocus()) {
      root.querySelector("h1")?.focus();
    }
  }
  if (page !== lastPage || notice !== lastNotice) {
    news.textContent = said.filter((part) => part !== "").join(". ");
  }
  [lastPage, lastNotice] = [page, notice];
}
