// The language of the game, of the page round it, and of the controls that a screen reader finds.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Game, closeBrowser, device, launch } from "./chromium.js";
import { Host } from "./host.js";
import { lab } from "./lab.js";

after(closeBrowser);

test("it follows the browser's language, and then the player's choice", async (t) => {
  const game = await launch(t, { locale: "ja-JP", query: "?record" });
  assert.equal((await game.state()).language, "ja");
  await game.page.getByRole("button", { name: "せってい", exact: true }).waitFor();
  await game.tap("Settings");
  await game.picture("japanese");

  await game.tap("Language", "Deutsch");
  await game.page.locator("html[lang=de]").getByRole("heading", { name: "Sprache" }).waitFor();
  const replayed = lab((await game.downloaded(() => game.page.locator("#download-recording").tap())).text);
  assert.deepEqual([replayed.language, replayed.controls], ["de", (await game.state()).controls]);
  assert.equal((await game.reload()).language, "de");
});

test("a browser that cannot run it is told so in its own language", async (t) => {
  const host = await Host.start(t);
  const game = await Game.in(await device(t, host, { locale: "pt-PT" }), host, () => delete window.WebAssembly);
  await game.page.goto(host.url);
  await game.page.locator("html[lang=pt-BR] .message:visible").getByText("navegador").waitFor();
});
