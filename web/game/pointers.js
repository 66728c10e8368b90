// Fingers, pens and the mouse. Every sample goes to the game, with its time and whatever else was sensed.

import { stage } from "./elements.js";
import { hurry } from "./frames.js";
import { call } from "./wasm.js";

const [DOWN, MOVE, UP, CANCEL] = [0, 1, 2, 3];
/** These are bits of an event's `buttons`. */
const [LEFT, RIGHT] = [1, 2];
/** The game knows a tool by its place here. */
const TOOLS = ["touch", "pen"];
/** What stands for a figure that the device does not give. */
const ABSENT = 0;
/** A screen that measures no pressure gives 0.5 by the standard, 0 on an iPhone and 1 on Android. */
const MADE_UP_PRESSURES = [0, 0.5, 1];

/**
 * The pointers that are drawing. A pen or a mouse also moves while it is not.
 * @type {Set<number>}
 */
const drawing = new Set();
/**
 * The types of pointer that have been seen to measure pressure, and so are believed whatever they say.
 * @type {Set<string>}
 */
const gauges = new Set();
/** @type {PointerEvent | undefined} */
export let lastLift;

/** @returns {boolean} */
export function isTouched() {
  return drawing.size > 0;
}

/**
 * @param {number} phase
 * @param {PointerEvent} event
 * @param {PointerEvent} sample One of the samples that the event carries.
 * @returns {void}
 */
function send(phase, event, sample = event) {
  const { pointerId, pointerType } = event;
  const { clientX, clientY, timeStamp, width, height } = sample;
  if (pointerType === "mouse") {
    call((game) => game.roundup_drag(event.shiftKey, phase, clientX, clientY, timeStamp));
    return;
  }
  if (!MADE_UP_PRESSURES.includes(sample.pressure)) {
    gauges.add(pointerType);
  }
  const pressure = gauges.has(pointerType) ? sample.pressure : ABSENT;
  // A contact that was not measured is one pixel each way.
  const size = width > 1 || height > 1 ? Math.max(width, height) : ABSENT;
  call((game) => game.roundup_touch(pointerId, phase, clientX, clientY, timeStamp, pressure, size, TOOLS.indexOf(pointerType)));
}

/**
 * Follows a press, a move or a lift. A second button of the mouse is pressed and lifted by what is called a move.
 * @param {PointerEvent} event
 * @returns {void}
 */
function follow(event) {
  const isMouse = event.pointerType === "mouse";
  const isDown = isMouse ? (event.buttons & LEFT) !== 0 : event.type !== "pointerup";
  if (isMouse && event.button === 2 && event.buttons & RIGHT) {
    call((game) => game.roundup_treat(event.clientX, event.clientY));
  } else if (isDown && (isMouse ? event.button === 0 : event.type === "pointerdown")) {
    press(event);
  } else if (isDown && drawing.has(event.pointerId)) {
    // Only a secure page is given the samples between two frames. On iOS 18.2 they have no id, and may be another's.
    const samples = (event.getCoalescedEvents?.() ?? []).filter(({ pointerId }) => pointerId === event.pointerId);
    (samples.length > 0 ? samples : [event]).forEach((sample) => send(MOVE, event, sample));
  } else if (!isDown && drawing.delete(event.pointerId)) {
    lastLift = event;
    send(UP, event);
    hurry();
  }
}

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function press(event) {
  // VoiceOver presses a hidden control with a finger that has no size and may be anywhere. Its click will follow.
  if (event.target instanceof HTMLButtonElement && event.width < 1 && event.height < 1) {
    return;
  }
  drawing.add(event.pointerId);
  send(DOWN, event);
  try {
    // This keeps its events coming when it leaves the window.
    stage.setPointerCapture(event.pointerId);
  } catch {
    // Other screen readers make up a pointer that cannot be captured.
  }
}

/** @returns {void} */
export function followPointers() {
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    stage.addEventListener(type, follow);
  }
  stage.addEventListener("pointercancel", (event) => drawing.delete(event.pointerId) && send(CANCEL, event));
  // The game lets go of every finger at these, because its lift may never come.
  addEventListener("blur", () => drawing.clear());
  document.addEventListener("visibilitychange", () => drawing.clear());
  // This stops Safari's magnifier, its swipe from an edge, and the click that would follow a tap.
  // Chromium will not let a busy page cancel a touch, and complains of any try. The stage's style stops scrolling there.
  stage.addEventListener("touchstart", (event) => event.cancelable && isTouched() && event.preventDefault(), {
    passive: false,
  });
  // In turn, these stop Safari's pinch, a trackpad's pinch, a menu, and the focus moving to a hidden control.
  for (const type of ["gesturestart", "wheel", "contextmenu", "mousedown"]) {
    stage.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  // Inside another page's frame, this one then needs asking before it gets the keys.
  stage.addEventListener("mousedown", () => window.focus());
}
