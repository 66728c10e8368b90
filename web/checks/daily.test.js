// The daily roundup: the page's date, the same game as the lab's, and the clipboard.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { closeBrowser, launch } from "./chromium.js";
import { contents, lab, saveAfter } from "./lab.js";

/** Sets the page's calendar, and leaves its other clocks running. It is 7 May in Honolulu, and 8 May in UTC. */
function onTheSeventhOfMay() {
  window.wallClock = Date.UTC(2031, 4, 8, 2);
  window.Date = class extends Date {
    constructor(time = window.wallClock) {
      super(time);
    }
  };
}

const chosen = (state) => state.controls.find(({ id }) => id === "date")?.label;
const animals = (state) => state.animals.map(({ species, at }) => [species, at]);

after(closeBrowser);

test("the page's local date gives the lab's game, a recording carries it, and its line can be copied", async (t) => {
  const game = await launch(t, {
    save: saveAfter("rate 10\nopen daily-2031-05-07\nwait 120000"),
    before: onTheSeventhOfMay,
    query: "?record",
    timezoneId: "Pacific/Honolulu",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const pasted = () => game.evaluate("window.paste()");
  await game.evaluate("window.paste = navigator.clipboard.readText.bind(navigator.clipboard), 0");
  await game.tap("Map", "More games", "Daily roundup", "Copy");
  const { copied } = await game.when("the line", (state) => state.copied);
  assert.match(copied, /^Sundown Roundup 2031-05-07: /);
  assert.equal(await pasted(), copied);
  await game.picture("calendar");

  // A page on plain HTTP has no `clipboard`.
  await game.evaluate("navigator.clipboard.writeText('').then(() => delete Navigator.prototype.clipboard)");
  await game.tap("Copy");
  assert.deepEqual([await pasted(), (await game.state()).notice], [copied, undefined]);
  await game.evaluate("document.execCommand = () => false, 0");
  await game.tap("Copy");
  await game.when("the line to be shown", (state) => state.notice?.endsWith(copied));
  await game.dismiss();

  await game.evaluate("window.wallClock += 24 * 3_600_000");
  await game.when("midnight", (state) => chosen(state) === "8 May");
  await game.tap("Play");
  await game.ropeUntil("a haul", (state) => state.score > 0);
  await game.tap("Pause");
  const paused = await game.settled("pause");
  const recording = await game.recording();
  assert.deepEqual(recording.match(/^date .*/gm), ["date 2031-05-07", "date 2031-05-08"]);
  const replayed = lab(recording);
  assert.deepEqual([replayed.score, animals(replayed)], [paused.score, animals(paused)]);
  const saves = [await game.evaluate("localStorage['sundown-roundup/roundup-a.save']"), saveAfter("open daily-2031-05-08")];
  const [ours, labs] = saves.map((save) => contents(save).rounds[0].level_source);
  assert(ours.includes("waves") && ours === labs, `${ours}\n${labs}`);
});
