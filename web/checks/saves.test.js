// Nothing is lost: not offline, not by an update, and not when the browser takes something away.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Game, closeBrowser, device, launch } from "./chromium.js";
import { Host } from "./host.js";
import { FLAMINGOS, ZEBRAS, contents, fixture, stateOf, twoHerds } from "./lab.js";
import { loop, until } from "./shapes.js";

const VETERAN = fixture("version-1/day-8");

async function catchHerd(game, herd) {
  const { caught } = await game.resume();
  await game.stroke(loop(herd, 70));
  return game.when("the herd", (state) => state.caught === caught + 3);
}

async function importFile(game, text) {
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.tap("Import save")]);
  await chooser.setFiles({ name: "<b>.save", mimeType: "text/plain", buffer: Buffer.from(text) });
  return (await game.when("news of the import", (state) => /joined|Nothing has changed/.test(state.notice))).notice;
}

function keptVersions(game) {
  return game.evaluate("navigator.serviceWorker.controller ? caches.keys() : []");
}

/** Makes the host serve a later version, as `cargo xtask web` would build it. */
function upload(host, folder) {
  const [old] = host.files.get("index.html").toString().match(/game-[0-9a-f]{8}/);
  const renamed = (name, bytes) => (/^(index|service)/.test(name) ? bytes.toString().replaceAll(old, folder) : bytes);
  host.files = new Map([...host.files].map(([name, bytes]) => [name.replace(old, folder), renamed(name, bytes)]));
}

after(closeBrowser);

test("a reload in mid-round, offline, returns to the pen with that round", async (t) => {
  const game = await launch(t);
  await game.tap("Play");
  await game.when("the first herd", (state) => state.animals?.length === 3);
  await until("the site to be kept", async () => (await keptVersions(game)).length === 1);
  await game.ropeUntil("a catch", (state) => state.caught >= 3);
  const left = await game.when("the next herd", (state) => state.caught === 3 && state.animals.length === 5);
  game.host.stop();
  await game.context.setOffline(true);

  const found = await game.reload();
  assert.deepEqual([found.screen, found.score, found.animals.length], ["pause", left.score, 5]);
  await game.resume();
});

test("an update that is half uploaded is passed over, and a whole one is taken without losing the round", async (t) => {
  const game = await launch(t, { save: twoHerds() });
  const running = () => game.evaluate("document.querySelector('[data-main]').dataset.main");
  const update = () => game.evaluate(`navigator.serviceWorker.ready.then((it) => it.update()).then(({ installing }) =>
    new Promise((end) => (installing.onstatechange = () => /redundant|activated/.test(installing.state) && end(installing.state))))`);
  await until("the site to be kept", async () => (await keptVersions(game)).length === 1);
  await game.evaluate("window.isFirstLaunch = true");
  await catchHerd(game, ZEBRAS);

  upload(game.host, "game-00000001");
  game.host.intercept = (name, response) => name.endsWith(".wasm") && response.end(game.host.files.get(name).subarray(0, 1e6));
  assert.equal(await update(), "redundant");
  game.host.intercept = () => false;
  for (const folder of ["game-00000002", "game-00000003"]) {
    upload(game.host, folder);
    assert.equal(await update(), "activated");
  }
  assert.equal((await keptVersions(game)).length, 2);
  assert.deepEqual([await game.evaluate("window.isFirstLaunch"), (await game.state()).screen], [true, "field"]);

  game.host.stop();
  const found = await game.reload();
  assert.deepEqual([await running(), found.screen, found.score], ["game-00000003/main.js", "pause", 60]);
});

test("with storage refused it says so, outlives a lost GL context, and can still be exported", async (t) => {
  const refuse = () => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  };
  const game = await launch(t, { before: refuse });
  assert.match((await game.state()).notice, /does not let the game save/);
  await game.picture("storage-refused");
  await game.dismiss();
  await game.tap("Settings");
  await importFile(game, twoHerds());
  await game.dismiss();
  await game.tap("Back", "Continue");
  await game.settled("field");
  await game.stroke(loop(ZEBRAS, 70));
  await game.when("the herd", (state) => state.caught === 3);

  await game.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()");
  assert.equal((await game.settled("pause")).score, 60);
  assert.equal((await catchHerd(game, FLAMINGOS)).score, 126);
  await game.tap("Pause", "Settings");
  const { name, text } = await game.downloaded(() => game.tap("Export save"));
  assert.deepEqual([name, stateOf(text).score], ["sundown-roundup.save", 126]);
});

test("a lost GL context comes back as the same picture, even after the browser has refused another", async (t) => {
  const game = await launch(t, { save: twoHerds() });
  await game.tap("Settings", "Reduced motion");
  const look = () => game.page.screenshot({ clip: { x: 40, y: 330, width: 310, height: 130 } });
  const before = await until("the switch to come to rest", async () => {
    const [first, second] = [await look(), await look()];
    return first.equals(second) && first;
  });
  await game.evaluate(`window.getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = () => null;
    gl.getExtension('WEBGL_lose_context').loseContext()`);
  await game.page.getByText("stopped the game's picture").waitFor();
  await game.picture("no-picture");
  assert(!before.equals(await look()));
  await game.evaluate("HTMLCanvasElement.prototype.getContext = window.getContext; 0");
  await until("the same picture", async () => before.equals(await look()));
  await game.tap("Back");
  await catchHerd(game, ZEBRAS);
});

test("storage that is full is tried again, and the old save lasts meanwhile", async (t) => {
  const game = await launch(t, { save: twoHerds() });
  await game.evaluate(`for (let size = 1 << 22, key = 0; size >= 1; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; } }`);
  await game.tap("Settings");
  await importFile(game, VETERAN);
  await game.when("the warning", (state) => /is full/.test(state.notice));
  const old = stateOf(await game.evaluate("localStorage['sundown-roundup/roundup-a.save']"));
  assert.deepEqual([old.stars, old.animals.length], [{}, 6]);
  await game.evaluate("localStorage.removeItem(0)");
  await game.when("the good news", (state) => /works again/.test(state.notice));
  assert.deepEqual((await game.reload()).stars, stateOf(VETERAN).stars);
});

test("two tabs each keep what they have won", async (t) => {
  const host = await Host.start(t);
  const context = await device(t, host, { save: twoHerds() });
  const first = await (await Game.in(context, host)).open();
  const second = await (await Game.in(context, host)).open();
  await second.tap("Settings", "Left-handed");
  await importFile(second, VETERAN);
  await first.page.bringToFront();
  await catchHerd(first, ZEBRAS);
  await first.page.close({ runBeforeUnload: true });
  await second.dismiss();
  await second.tap("Music");

  await second.reload();
  const save = await second.evaluate("localStorage['sundown-roundup/roundup-a.save']");
  const { settings, rounds } = contents(save);
  assert.deepEqual([settings.left_handed, settings.music, rounds.length], [true, false, 2]);
  const { stars, score } = await second.state();
  assert.deepEqual([stars, score], [stateOf(VETERAN).stars, 60]);
});

test("an import merges, a wrong file changes nothing, and lasting storage is asked for once there are stars", async (t) => {
  const countAsking = () => (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1));
  const game = await launch(t, { before: countAsking });
  await game.tap("Settings");
  const stored = () => game.evaluate("JSON.stringify(localStorage)");
  const before = await stored();
  for (const [file, cause] of [["<h1>Hello</h1>", /not a Sundown Roundup save/], [VETERAN.slice(0, -9), /damaged/]]) {
    assert.match(await importFile(game, file), cause);
    await game.dismiss();
  }
  assert.deepEqual([await stored(), await game.evaluate("window.asked")], [before, undefined]);
  assert.match(await importFile(game, `\uFEFF${VETERAN.replace("\n", "\r\n")}\r\n`), /New stars: [1-9]/);
  await game.frames(20);
  await game.picture("imported");
  await game.dismiss();
  await game.tap("Back");
  await until("the request", () => game.evaluate("window.asked === 1"));
  assert.deepEqual((await game.reload()).stars, stateOf(VETERAN).stars);
});
