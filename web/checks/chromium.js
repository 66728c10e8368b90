// The game in Chromium, on a made-up phone, played by the browser's own touch events.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Host, PICTURES } from "./host.js";
import { loopRoundAHerd, middle, until } from "./shapes.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  // The name stands for a computer on a home network, which is served by plain HTTP and is not trusted as localhost is.
  args: ["--enable-unsafe-swiftshader", "--disable-quic", "--host-resolver-rules=MAP home.test 127.0.0.1"],
};
const BETWEEN_SAMPLES_MS = 8;

let browser;

export async function closeBrowser() {
  await (await browser)?.close();
}

/** Makes a device with storage of its own, which holds `save` if one is given. */
export async function device(test, host, { save, ...options } = {}) {
  browser ??= chromium.launch(LAUNCH);
  const localStorage = ["a", "b"].map((copy) => ({ name: `sundown-roundup/roundup-${copy}.save`, value: save }));
  const storageState = save && { cookies: [], origins: [{ origin: new URL(host.url).origin, localStorage }] };
  const context = await (await browser).newContext({ ...PHONE, storageState, ...options });
  test.after(() => context.close());
  return context;
}

/** Opens the game on a new device and a new host. `before` runs in the page ahead of its scripts. */
export async function launch(test, { before, query = "", ...options } = {}) {
  const host = await Host.start(test);
  const game = await Game.in(await device(test, host, options), host, before);
  return game.open(host.url + query);
}

export class Game {
  /** What the page has complained of, and anything that it has asked of another host or folder. */
  faults = [];
  /** Where each finger that is down is. A place may be followed by CDP's `force`, `radiusX` and `radiusY`. */
  fingers = new Map();

  static async in(context, host, before) {
    const page = await context.newPage();
    const game = Object.assign(new Game(), { context, host, page, session: await context.newCDPSession(page) });
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => game.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && game.faults.push(message.text()));
    page.on("dialog", (dialog) => game.faults.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => request.url().includes(new URL(host.url).pathname) || game.faults.push(request.url()));
    if (before) {
      await page.addInitScript(before);
    }
    return game;
  }

  async open(url = this.host.url) {
    await this.page.goto(url);
    await this.settled();
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.settled();
  }

  /** Evaluates an expression. Playwright's own way counts as a tap, which would unlock sound and dialogs. */
  async evaluate(expression) {
    const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
      expression,
      returnByValue: true,
      awaitPromise: true,
    });
    assert.equal(exceptionDetails?.exception.description, undefined);
    return result.value;
  }

  async state() {
    assert.deepEqual(this.faults, []);
    return this.evaluate("window.roundup?.state()");
  }

  /** Returns the first state that `holds` of. */
  when(what, holds) {
    return until(what, async () => {
      const state = await this.state();
      return state && holds(state) && state;
    });
  }

  settled(screen) {
    return this.when(screen ?? "a screen", (state) => state.buttons.length > 0 && (screen ?? state.screen) === state.screen);
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) {
      await this.evaluate("new Promise(requestAnimationFrame)");
    }
  }

  touch(type, points) {
    const touchPoints = [...points].map(([id, [x, y, contact]]) => ({ id, x, y, ...contact }));
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: Date.now() / 1000 });
  }

  down(id, at) {
    return this.touch("touchStart", this.fingers.set(id, at));
  }

  /** Puts down a finger for each path, and moves them all at a screen's pace, however slow the frames are. */
  async draw(...paths) {
    const sent = paths.map((path, id) => this.down(id, path[0]));
    for (let index = 1; index < paths[0].length; index++) {
      await sleep(BETWEEN_SAMPLES_MS);
      paths.forEach((path, id) => this.fingers.set(id, path[index]));
      sent.push(this.touch("touchMove", this.fingers));
    }
    await Promise.all(sent);
  }

  /** Lifts one finger, or all. */
  lift(id) {
    const lifted = [...this.fingers].filter(([other]) => id === undefined || other === id);
    lifted.forEach(([other]) => this.fingers.delete(other));
    return this.touch("touchEnd", lifted);
  }

  cancel() {
    this.fingers.clear();
    return this.touch("touchCancel", []);
  }

  async stroke(...paths) {
    await this.draw(...paths);
    await this.lift();
  }

  async button(label) {
    const isIt = (button) => button.label === label;
    return middle((await this.when(label, (state) => state.buttons.some(isIt))).buttons.find(isIt).rect);
  }

  /** Taps each button in turn. The game ignores a tap that follows a change of screen too closely, so it waits first. */
  async tap(...labels) {
    for (const label of labels) {
      await this.button(label);
      await sleep(500);
      await Promise.all([this.down(0, await this.button(label)), this.lift()]);
      await this.frames(2);
    }
  }

  /** Dismisses the notice, unless its time has run out already. */
  async dismiss() {
    await until("the notice to go", async () => {
      await this.evaluate("[...document.querySelectorAll('#controls button')].find((it) => it.textContent === 'OK')?.click()");
      return (await this.state()).notice === undefined;
    });
  }

  /** Ropes whatever herds there are, until `holds` of the state. */
  ropeUntil(what, holds) {
    return until(what, async () => {
      const state = await this.state();
      const path = !holds(state) && state.screen === "field" && state.buttons.length > 0 && loopRoundAHerd(state);
      if (path) {
        await this.stroke(path);
        await this.frames(8);
      }
      return holds(state) && state;
    });
  }

  async resume(screen = "field") {
    await this.tap("Resume");
    return this.when("play", (state) => state.screen === screen && state.buttons.some(({ label }) => label === "Pause"));
  }

  /** Returns the name and the text of the file that `act` leads the page to download. */
  async downloaded(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  /** Downloads the recording of a game that was opened with `?record`. */
  async recording() {
    return (await this.downloaded(() => this.page.getByRole("button", { name: "Download recording" }).tap())).text;
  }

  picture(name) {
    return this.page.screenshot({ path: join(PICTURES, `${name}.png`) });
  }
}
