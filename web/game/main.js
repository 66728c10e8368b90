// Downloads the game, joins it to the engine's loader and to this page, and starts it.

import { backImports, followBack } from "./back.js";
import { copy } from "./clipboard.js";
import { mirror } from "./controls.js";
import { fetchGame } from "./download.js";
import { element } from "./elements.js";
import { choose, download } from "./files.js";
import { frameImports, runFrames } from "./frames.js";
import { askToKeepStars, keepOffline, suggestInstalling } from "./keeping.js";
import { followKeys } from "./keys.js";
import { findModel } from "./model.js";
import { canDraw, openPicture, pictureImports } from "./picture.js";
import { followPointers, isTouched } from "./pointers.js";
import { soundImports, wakeSoundOnPresses } from "./sound.js";
import { storageImports } from "./storage.js";
import { adopt, ask, bytesAt, call, putBy, textAt, wasmImports } from "./wasm.js";

const HAPTIC_MS = 12;
const BETWEEN_MIRRORS_MS = 200;

const isRecording = new URLSearchParams(location.search).has("record");
/** @type {string[]} */
const recorded = [];
let nextMirror = 0;
let model = "";

/** All that `src/platform/web/page.rs` asks for. */
const page = {
  ...backImports,
  ...frameImports,
  ...pictureImports,
  ...soundImports,
  ...storageImports,
  ...wasmImports,
  /**
   * Chrome logs an error for a tick that comes before the first lift.
   * @type {() => unknown}
   */
  hapticTick: () => navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(HAPTIC_MS),
  /** @type {() => void} */
  putModelBy: () => putBy(model),
  /** @type {() => void} */
  putLanguagesBy: () => putBy(navigator.languages.join(",")),
  /** @type {() => boolean} */
  isRecording: () => isRecording,
  /** @type {(bytes: number, length: number) => unknown} */
  addToRecording: (bytes, length) => recorded.push(textAt(bytes, length)),
  /** @type {(name: number, nameLength: number, bytes: number, length: number) => void} */
  downloadFile: (name, nameLength, bytes, length) => download(textAt(name, nameLength), [bytesAt(bytes, length)]),
  /** @type {() => number} */
  today: () => {
    const now = new Date();
    return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
  },
  /** @type {(bytes: number, length: number) => unknown} */
  copyText: (bytes, length) =>
    copy(textAt(bytes, length)).then((hasWorked) => call((game) => game.roundup_copied(hasWorked))),
  /** @type {(mostBytes: number) => void} */
  askForFile: (mostBytes) =>
    choose(mostBytes, (contents) => {
      putBy(contents);
      call((game) => game.roundup_file_chosen(typeof contents !== "string"));
    }),
};

/**
 * Returns what the engine asks for. Its loader would make a context, size the canvas, listen for input and run the
 * frames, and this page does all four.
 * @returns {WebAssembly.ModuleImports}
 */
function engineImports() {
  const ignore = () => {};
  return { ...window.importObject.env, init_webgl: ignore, setup_canvas_size: ignore, run_animation_loop: ignore };
}

/** @returns {void} */
function afterFirstFrame() {
  element("download").hidden = true;
  window.roundup = { state: () => JSON.parse(ask((game) => game.roundup_state()) ?? "null") };
  const button = element("download-recording");
  button.hidden = !isRecording;
  button.onclick = () => {
    button.blur();
    download("recording.txt", [...recorded, ask((game) => game.roundup_recording_ending()) ?? ""]);
  };
  suggestInstalling();
  keepOffline();
}

/**
 * @param {number} now
 * @returns {void}
 */
function afterFrame(now) {
  if (!window.roundup) {
    afterFirstFrame();
  }
  // Safari may lose a finger if the element that it landed on is removed.
  const json = now >= nextMirror && !isTouched() && ask((game) => game.roundup_settled_state());
  if (json) {
    nextMirror = now + BETWEEN_MIRRORS_MS;
    const state = JSON.parse(json);
    window.showLanguage(state.language);
    mirror(state);
    askToKeepStars(state);
  }
}

/** @returns {Promise<void>} */
async function start() {
  // A browser that will give no picture is told before it downloads anything.
  if (!openPicture()) {
    element("too-old").hidden = false;
    return;
  }
  const [program, found] = await Promise.all([fetchGame(), findModel()]);
  model = found;
  const { instance } = await WebAssembly.instantiate(program, { env: engineImports(), page });
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  [window.wasm_exports, window.wasm_memory] = [exports, exports.memory];
  adopt(exports);
  // The player may have left during the download, and the context may have been taken meanwhile.
  do {
    await new Promise(requestAnimationFrame);
  } while (!canDraw() && !openPicture());
  call((game) => game.main());
  followPointers();
  followKeys();
  followBack();
  wakeSoundOnPresses();
  runFrames(afterFrame);
}

start().catch((error) => {
  console.error(error);
  element(error instanceof WebAssembly.CompileError ? "too-old" : "not-downloaded").hidden = false;
});
