// Chromium with a profile, tabs and a speaker of its own: sound as a PulseAudio null sink hears it, hiding, and
// installing. Playwright's browser is mute and incognito, and it never lets a page be hidden, so it is not used here.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Game, LAUNCH } from "./chromium.js";
import { Host } from "./host.js";
import { lab, stateOf } from "./lab.js";
import { Home } from "./programs.js";
import { until } from "./shapes.js";

const RATE = 48_000;
/** Of 32,767, this is about -36 dB. */
const AUDIBLE = 500;
/** The sink and the lab round in their own ways, and their reverbs may have begun at different notes. */
const TOLERANCE = 8;
/** This many samples are longer than the page's longest buffer, so they cross at least one join. */
const EXCERPT = 0.3 * RATE;

function leftChannel(bytes) {
  return Int16Array.from({ length: bytes.length >> 2 }, (_, frame) => bytes.readInt16LE(4 * frame));
}

function peak(samples) {
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

/** Starts a sound server, and returns a function that listens to it for a second. */
async function speaker(home) {
  const socket = home.env.PULSE_SERVER.replace("unix:", "");
  // Chromium plays at the server's usual rate.
  home.env.PULSE_CONFIG = join(home.folder, "daemon.conf");
  writeFileSync(home.env.PULSE_CONFIG, `default-sample-rate = ${RATE}\n`);
  home.start("pulseaudio", [
    ...["-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--realtime=no", "--disable-shm=yes"],
    ...["-L", `module-null-sink sink_name=null rate=${RATE} norewinds=1`],
    ...["-L", `module-native-protocol-unix socket=${socket} auth-anonymous=1`],
  ]);
  await until("the sound server", () => existsSync(socket));
  const format = ["--format=s16le", `--rate=${RATE}`, "--channels=2", "--latency-msec=50"];
  let heard = Buffer.alloc(0);
  const sink = home.start("parec", ["--device=null.monitor", ...format], { raw: true });
  sink.stdout.on("data", (bytes) => (heard = Buffer.concat([heard, bytes])));
  return async () => {
    heard = heard.subarray(heard.length - (heard.length % 4));
    await until("a second of sound", () => heard.length >= 4 * RATE);
    return leftChannel(heard);
  };
}

/** Returns whether the stretch that begins at the loudest sample is in `expected`, sample for sample. */
function isPartOf(expected, heard) {
  const loudest = peak(heard.subarray(0, -EXCERPT));
  const excerpt = heard.subarray(heard.findIndex((sample) => Math.abs(sample) === loudest)).subarray(0, EXCERPT);
  const isAt = (_, start) => excerpt.every((sample, index) => Math.abs(sample - expected[start + index]) <= TOLERANCE);
  return loudest >= AUDIBLE && expected.some(isAt);
}

/** Starts Chromium, and returns a function that sends it a command of the DevTools protocol. */
function ownChromium(home) {
  const words = ["--headless", "--remote-debugging-pipe", `--user-data-dir=${home.folder}/profile`, "--no-first-run"];
  words.push("--disable-background-networking", "--disable-component-update", "--disable-sync", ...LAUNCH.args);
  words.push(...(process.getuid() === 0 ? ["--no-sandbox"] : []));
  const [, , , commands, answers] = home.start(LAUNCH.executablePath, words, { stdio: Array(5).fill("pipe") }).stdio;
  const waiting = [];
  let unread = "";
  answers.setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    messages.map((message) => JSON.parse(message)).forEach((message) => waiting[message.id]?.(message));
  });
  return async (method, params, sessionId) => {
    commands.write(`${JSON.stringify({ id: waiting.length, method, params, sessionId })}\0`);
    const { result, error } = await new Promise((answered) => waiting.push(answered));
    assert.equal(error, undefined);
    return result;
  };
}

async function openInATab(send, url) {
  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
  const session = { send: (method, params) => send(method, params, sessionId) };
  // A small screen leaves a busy machine time for the sound.
  await session.send("Emulation.setDeviceMetricsOverride", { width: 160, height: 300, deviceScaleFactor: 1, mobile: true });
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await session.send("Page.navigate", { url });
  const game = Object.assign(new Game(), { session });
  await game.settled("title");
  return game;
}

test("in a browser that is left to itself", async (t) => {
  const home = new Home(t);
  const listen = await speaker(home);
  const send = ownChromium(home);
  const game = await openInATab(send, (await Host.start(t)).url);

  await t.test("it can be installed", async () => {
    assert.deepEqual((await game.session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  });

  const wav = join(home.folder, "title.wav");
  lab(`settle\nwait 120000\nsound ${wav}`);
  const file = readFileSync(wav);
  const tune = leftChannel(file.subarray(file.indexOf("data") + 8));

  await t.test("it is silent until the first tap, and then plays the lab's tune with no seam", async () => {
    assert.equal(peak(await listen()), 0);
    await game.stroke([[80, 70]]);
    await until("the title's tune", async () => isPartOf(tune, await listen()));
  });

  await t.test("a still menu is drawn about ten times a second, and its tune still has no seam", async () => {
    await game.tap("Settings", "Reduced motion", "Back");
    await game.evaluate(`{
      const { clearColor } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.clearColor = function (...colour) {
        window.pictureTimes.add(document.timeline.currentTime);
        clearColor.apply(this, colour);
      };
      window.pictureTimes = new Set();
    }`);
    await until("the title's tune under a resting picture", async () => {
      await game.evaluate("pictureTimes.clear()");
      const heard = await listen();
      const times = await game.evaluate("[...pictureTimes]");
      return times.length > 1 && (times.at(-1) - times[0]) / (times.length - 1) > 85 && isPartOf(tune, heard);
    });
  });

  await t.test("hiding it silences, pauses and saves it, and its sound comes back with no tap", async () => {
    await game.tap("Play");
    await game.when("the first herd", (state) => state.animals?.length === 3);
    await until("sound", async () => peak(await listen()) >= AUDIBLE);
    await send("Target.createTarget", { url: "about:blank" });
    await until("the page to be hidden", () => game.evaluate("document.hidden"));
    assert.equal((await game.state()).screen, "pause");
    const save = await game.evaluate("localStorage['sundown-roundup/roundup-b.save']");
    assert.equal(stateOf(save).animals.length, 3);
    // What the browser has already handed to the sink must play out.
    await listen();
    await listen();
    assert.deepEqual([peak(await listen()), peak(await listen())], [0, 0]);

    await game.session.send("Page.bringToFront");
    await until("sound", async () => peak(await listen()) >= AUDIBLE / 5);
  });
});
