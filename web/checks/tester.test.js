// What the page tells the touch test of each touch and of the device, and the files that the test exports.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { closeBrowser, launch } from "./chromium.js";
import { twoHerds } from "./lab.js";
import { line } from "./shapes.js";

const STROKE = line([60, 440], [300, 440], 11);
/** This is what a screen gives that measures no size. */
const DOT = { radiusX: 0.5, radiusY: 0.5 };

/** Returns the pressure, the size and the tool of each sample of each stroke in a recording, apart from its lift. */
function readings(recording) {
  const strokes = recording.split(/^(?=down )/m).slice(1);
  return strokes.map((stroke) => [...stroke.matchAll(/^(?:down|move) \S+ \S+ \S+ (\S+ \S+ \S+)/gm)].map(([, words]) => words));
}

after(closeBrowser);

test("every sample has its own pressure, size and tool, and a figure that the browser made up is absent", async (t) => {
  const game = await launch(t, { save: twoHerds(), query: "?record" });
  await game.resume();
  const press = (contact) => game.stroke(STROKE.map((at, index) => [...at, contact(index)]));
  const drag = async (pointer) => {
    for (const [type, [x, y]] of [["mousePressed", STROKE[0]], ["mouseMoved", STROKE[5]], ["mouseReleased", STROKE[5]]]) {
      const buttons = type === "mouseReleased" ? 0 : 1;
      await game.session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", buttons, clickCount: 1, ...pointer });
    }
  };
  await drag({ pointerType: "pen", force: 0.25 });
  await drag({ pointerType: "mouse" });
  for (const force of [0, 0.5, 1]) {
    await press(() => ({ force, ...DOT }));
  }
  // The longer axis is first one and then the other, and the pressure passes through 0.5 to 1.
  const rising = (index) => ({ force: (index + 5) / 16, radiusX: 8, radiusY: 3 + index });
  await press(rising);
  await game.tap("Pause");
  await game.settled("pause");

  const measured = ({ force, radiusX, radiusY }) => `${Math.round(force * 1000) / 1000} ${2 * Math.max(radiusX, radiusY)} finger`;
  assert.deepEqual(readings(await game.recording()).slice(1, 7), [
    Array(2).fill("0.25 - stylus"),
    Array(2).fill("- - mouse"),
    ...Array(3).fill(STROKE.map(() => "- - finger")),
    STROKE.map((_, index) => measured(rising(index))),
  ]);
});
