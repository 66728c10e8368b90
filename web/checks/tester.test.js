// What the page tells the touch test of each touch and of the device, and the files that the test exports.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Game, closeBrowser, device, launch } from "./chromium.js";
import { Host } from "./host.js";
import { reportOn, twoHerds } from "./lab.js";
import { line, loop, until } from "./shapes.js";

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

test("the exported report has what was sent, and is the lab's report on the exported recording", async (t) => {
  const host = await Host.start(t);
  const game = await Game.in(await device(t, host), host);
  await game.session.send("Emulation.setUserAgentOverride", {
    userAgent: "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Mobile Safari/537.36",
    userAgentMetadata: { platform: "Android", platformVersion: "14.0.0", model: "Pixel 8", architecture: "", mobile: true },
  });
  await game.open();
  await game.tap("Touch test");
  await game.settled("touch-test");
  const [light, heavy] = [{ force: 0.25, radiusX: 4, radiusY: 6 }, { force: 0.75, radiusX: 15, radiusY: 9 }];
  const held = (contact, path) => path.map((at) => [...at, contact]);
  const decided = (count) => game.when(`step ${count}`, (state) => state.touch_test.check.length === count);
  await game.stroke(held(light, STROKE));

  await game.tap("Check");
  await Promise.all([game.down(0, [195, 440, light]), game.lift()]);
  await decided(1);
  await game.tap("Skip");
  await game.stroke(held(light, loop([110, 440], 60)), held(heavy, loop([280, 440], 60)));
  await decided(3);
  await game.tap("Report");
  await game.picture("touch-report");
  const report = await game.downloaded(() => game.tap("Export report"));
  await game.when("the notice", (state) => state.notice === "Exported as touch-report.json");
  await game.dismiss();
  const recording = await game.downloaded(() => game.tap("Export recording"));

  assert.deepEqual([report.name, recording.name], ["touch-report.json", "touches.txt"]);
  assert.equal(reportOn(recording.text), report.text);
  const found = JSON.parse(report.text);
  assert.deepEqual([found.pressure, found.size, found.tools], [[0.25, 0.75], [12, 30], ["finger"]]);
  assert.deepEqual([found.device, found.timed_by_device, found.most_fingers], ["Pixel 8, Android 14, Chrome 156", true, 2]);
  assert.deepEqual(found.check.map(({ result }) => result), ["passed", "skipped", "passed"], report.text);
  assert(found.lag_ms > 0 && found.lag_ms <= found.worst_lag_ms, report.text);
});

test("installed on an iPhone, it shares both files while the tap still counts, and reports no made-up figure", async (t) => {
  const before = () => {
    delete Navigator.prototype.userAgentData;
    Object.assign(navigator, { standalone: true, canShare: () => true });
    window.shared = [];
    navigator.share = async ({ files: [file] }) =>
      window.shared.push([file.name, file.type, navigator.userActivation.isActive, await file.text()]);
  };
  const userAgent = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Version/17.4 Mobile/15E148 Safari/604.1";
  const game = await launch(t, { before, userAgent });
  await game.tap("Touch test");
  await game.settled("touch-test");
  await game.stroke(STROKE.map((at) => [...at, { force: 0, ...DOT }]));
  await game.tap("Check", "Report", "Export report");
  await game.dismiss();
  await game.tap("Export recording");
  const [report, recording] = await until("both files", () => game.evaluate("shared.length === 2 && shared"));
  assert.deepEqual(report, ["touch-report.json", "application/json", true, reportOn(recording[3])]);
  assert.deepEqual(recording.slice(0, 3), ["touches.txt", "text/plain", true]);
  const found = JSON.parse(report[3]);
  assert.deepEqual([found.pressure, found.size, found.tools, found.device], [null, null, ["finger"], "iPhone, Safari 17.4"]);
});
