// When the game runs: at each refresh of the screen, less often at rest, and never while it cannot be seen.

import { element } from "./elements.js";
import { canDraw, fitCanvas, openPicture } from "./picture.js";
import { call } from "./wasm.js";

/** A resting frame is taken this early, so that it falls on every second refresh at 60 Hz and not on every third. */
const EARLY_MS = 8;
/** The game makes its sound as it runs, so it runs this often even while its picture rests for longer. */
const BETWEEN_SOUNDS_MS = 33;
const BETWEEN_CONTEXTS_MS = 1000;

let isShown = true;
let isInPlay = false;
let restEnds = 0;
let lastRun = 0;
let nextContext = 0;

/**
 * Has the game deal at once with a press on a menu, since a browser opens a dialog only from within one.
 * @returns {void}
 */
export function hurry() {
  if (!isInPlay) {
    call((game) => game.roundup_advance());
  }
}

/**
 * Tells the game whether it can be seen. One that cannot has saved by the time that this returns.
 * @param {boolean} isVisible
 * @returns {void}
 */
function setShown(isVisible) {
  if (isShown !== isVisible) {
    isShown = isVisible;
    call((game) => {
      game.roundup_set_shown(isShown);
      game.roundup_advance();
    });
  }
}

/**
 * Pauses the game, and asks for another context every so often.
 * @param {number} now
 * @returns {void}
 */
function replaceLostContext(now) {
  setShown(false);
  call((game) => game.roundup_context_lost());
  if (now >= nextContext) {
    nextContext = now + BETWEEN_CONTEXTS_MS;
    element("no-picture").hidden = openPicture();
  }
}

/**
 * @param {(now: number) => void} afterFrame
 * @returns {void}
 */
export function runFrames(afterFrame) {
  /** @type {FrameRequestCallback} */
  const frame = (now) => {
    requestAnimationFrame(frame);
    if (!canDraw()) {
      replaceLostContext(now);
    } else if (!document.hidden) {
      setShown(true);
      if (performance.now() >= restEnds - EARLY_MS) {
        fitCanvas();
        call((game) => game.frame());
        afterFrame(now);
        lastRun = now;
      } else if (now >= lastRun + BETWEEN_SOUNDS_MS - EARLY_MS) {
        call((game) => game.roundup_advance());
        lastRun = now;
      }
    }
  };
  requestAnimationFrame(frame);
  document.addEventListener("visibilitychange", () => document.hidden && setShown(false));
  // Safari may close a page without saying that it is hidden.
  addEventListener("pagehide", () => setShown(false));
  // This may be sent from within a frame, as that opens a dialog.
  addEventListener("blur", () => queueMicrotask(() => call((game) => game.roundup_focus_lost())));
}

export const frameImports = {
  /** @type {() => number} */
  clock: () => performance.now(),
  /** @type {(time: number) => void} */
  restUntil: (time) => void (restEnds = time),
  /** @type {(flag: number) => void} */
  setInPlay: (flag) => {
    isInPlay = flag !== 0;
    document.body.classList.toggle("in-play", isInPlay);
  },
};
