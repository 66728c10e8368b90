// roundup-lab, which makes saves for the browser to start from and judges what the browser wrote.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CHECKOUT } from "./host.js";

const LAB = process.env.ROUNDUP_LAB ?? join(CHECKOUT, "target/release/roundup-lab");

/** Plays a script, and returns the last state that it printed. */
export function lab(script, ...options) {
  const printed = execFileSync(LAB, ["play", "-", ...options], { input: script, encoding: "utf8" });
  return JSON.parse(printed.trim().split("\n").at(-1) || "null");
}

/** Returns the touch test's report on a recording, just as the lab prints it. */
export function reportOn(recording) {
  return execFileSync(LAB, ["report", "-"], { input: recording, encoding: "utf8" });
}

/** Returns what a save's text holds. */
export function contents(save) {
  return JSON.parse(save.slice(save.indexOf("\n")));
}

/** Returns the state that the game opens in with this save. */
export function stateOf(save) {
  return lab(`save ${Buffer.from(save).toString("hex")}\nsettle\nstate`);
}

/** Returns the text of the save that a script leaves. */
export function saveAfter(script) {
  const folder = mkdtempSync(join(tmpdir(), "roundup-"));
  lab(`${script}\nsuspend\n`, "--data-dir", folder);
  const save = readFileSync(join(folder, "roundup-a.save"), "utf8");
  rmSync(folder, { recursive: true });
  return save;
}

export const ZEBRAS = [195, 300];
export const FLAMINGOS = [195, 580];

/** Returns a save in the paddock, with two herds of three. */
export function twoHerds() {
  const herd = (species, [x, y]) => [[-26, 12], [26, 12], [0, -24]].map(([dx, dy]) => `place ${species} ${x + dx} ${y + dy}`);
  return saveAfter(["open paddock", ...herd("zebra", ZEBRAS), ...herd("flamingo", FLAMINGOS), "wait 500"].join("\n"));
}

export function fixture(name) {
  return readFileSync(join(CHECKOUT, "tests/fixtures", `${name}.save`), "utf8");
}
