// Firefox and WebKitGTK, through WebDriver. They need a display.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Host, PICTURES } from "./host.js";
import { Home } from "./programs.js";
import { loopRoundAHerd, middle, until } from "./shapes.js";

const ENGINES = [
  { name: "firefox", driver: "geckodriver", pointerType: "touch" },
  { name: "webkit", driver: "WebKitWebDriver", pointerType: "mouse" },
];

const POST = { method: "POST", headers: { "Content-Type": "application/json" } };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser, and returns a function that sends it a command. */
async function drive(home, driver) {
  const port = await freePort();
  home.start(driver, [`--port=${port}`]);
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, body && { ...POST, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, JSON.stringify(value));
    return value;
  };
  await until(driver, () => send("status").catch(() => false));
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: {} } });
  return (path, body) => send(`session/${sessionId}/${path}`, body);
}

/** Passes over the error that WebKit's driver now and then gives for a script that is sent as a page loads. */
function unlessLoading(error) {
  assert.match(error.message, /Could not parse script result/);
}

for (const engine of ENGINES) {
  test(`${engine.name} opens it, catches a herd and comes back to the round`, async (t) => {
    const [host, send] = [await Host.start(t), await drive(new Home(t), engine.driver)];
    const when = (what, find) =>
      until(what, async () => {
        const state = await send("execute/sync", { script: "return window.roundup?.state() ?? null", args: [] }).catch(unlessLoading);
        return state && find(state);
      });
    const stroke = (path) => {
      const [first, ...rest] = path.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 }));
      const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
      return send("actions", { actions: [{ type: "pointer", id: "finger", parameters: { pointerType: engine.pointerType }, actions }] });
    };

    await send("window/rect", { width: 500, height: 800 });
    await send("url", { url: host.url });
    const play = await when("the title", (state) => state.buttons.find(({ label }) => label === "Play"));
    await sleep(500);
    await stroke([middle(play.rect)]);
    await when("the first herd", (state) => state.animals?.length === 3 && state.buttons.length > 0);
    await until("a catch", async () => {
      const state = await when("the state", (found) => found);
      return state.caught > 0 || stroke(loopRoundAHerd(state) ?? [[9, 300]]).then(() => sleep(500));
    });
    mkdirSync(PICTURES, { recursive: true });
    writeFileSync(join(PICTURES, `${engine.name}.png`), await send("screenshot"), "base64");
    await send("refresh", {});
    await when("the pen", (state) => state.screen === "pause" && state.caught > 0);
  });
}
