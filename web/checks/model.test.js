// The words that name a device and its browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describe } from "../game/model.js";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const BLINK = "AppleWebKit/537.36 (KHTML, like Gecko)";
const ANDROID = `(Linux; Android 10; K) ${BLINK}`;
const IPHONE = `(iPhone; CPU iPhone OS 18_6 like Mac OS X) ${WEBKIT}`;
const MAC = `(Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/17.4 Safari/605.1.15`;

test("each browser is named, and no frozen model or version is taken for the device's", () => {
  for (const [words, agent, maxTouchPoints, hints] of [
    ["Pixel 8, Android 14, Chrome 156", `${ANDROID} Chrome/156.0.0.0 Mobile Safari/537.36`, 5, { model: "Pixel 8", platformVersion: "14.0.0" }],
    ["Android, Chrome 156", `${ANDROID} Chrome/156.0.0.0 Mobile Safari/537.36`, 5, {}],
    ["Android, Samsung Internet 28", `${ANDROID} SamsungBrowser/28.0 Chrome/130.0.0.0 Mobile Safari/537.36`, 5, {}],
    ["Android, Firefox 153", "(Android 14; Mobile; rv:153.0) Gecko/153.0 Firefox/153.0", 5, {}],
    ["iPhone, Safari 26.1", `${IPHONE} Version/26.1 Mobile/15E148 Safari/604.1`, 5, {}],
    ["iPhone, Chrome 156", `${IPHONE} CriOS/156.0.1.2 Mobile/15E148 Safari/604.1`, 5, {}],
    ["iPhone, an unknown browser", `${IPHONE} Mobile/15E148`, 5, {}],
    ["iPad, Safari 17.4", MAC, 5, {}],
    ["macOS, Safari 17.4", MAC, 0, {}],
    ["Windows, Edge 156", `(Windows NT 10.0; Win64; x64) ${BLINK} Chrome/156.0.0.0 Safari/537.36 Edg/156.0.0.0`, 10, { model: "", platformVersion: "19.0.0" }],
    ["an unknown browser", "", 0, {}],
  ]) {
    assert.equal(describe({ userAgent: `Mozilla/5.0 ${agent}`, maxTouchPoints }, hints), words);
  }
});
