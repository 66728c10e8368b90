// Names the device, its system and the browser, for the touch test's report.

/** The game does not wait longer than this for a browser to tell its hints. */
const PATIENCE_MS = 1000;

/**
 * A browser also claims to be those that it is built on, so the first match is the one.
 * @type {[string, RegExp][]}
 */
const BROWSERS = [
  ["Edge", /\bEdg(?:A|iOS)?\/(\d+)/],
  ["Opera", /\bOPR\/(\d+)/],
  ["Samsung Internet", /\bSamsungBrowser\/(\d+)/],
  ["Firefox", /\b(?:Firefox|FxiOS)\/(\d+)/],
  ["Chrome", /(?:Chrome|CriOS)\/(\d+)/],
  ["Safari", /\bVersion\/(\d+(?:\.\d+)?).* Safari\//],
];
/** @type {[string, RegExp][]} */
const SYSTEMS = [
  ["iPhone", /\(iPhone/],
  ["iPad", /\(iPad/],
  ["Android", /\bAndroid\b/],
  ["ChromeOS", /\bCrOS\b/],
  ["Windows", /\bWindows\b/],
  ["macOS", /\bMacintosh\b/],
  ["Linux", /\bLinux\b/],
];

/**
 * Returns words such as "Pixel 8, Android 14, Chrome 156". Browsers have frozen the model and the system's version in
 * their user agent, so those come only from the hints.
 * @param {{ userAgent: string, maxTouchPoints: number }} browser
 * @param {Hints} hints
 * @returns {string}
 */
export function describe({ userAgent, maxTouchPoints }, { model, platformVersion }) {
  let system = SYSTEMS.find(([, mark]) => mark.test(userAgent))?.[0];
  if (system === "macOS" && maxTouchPoints > 1) {
    // An iPad claims to be a Mac.
    system = "iPad";
  } else if (platformVersion && (system === "Android" || system === "macOS")) {
    // The number that the other systems give is not the one that they are known by.
    system += ` ${platformVersion.replace(/(\.0)+$/, "")}`;
  }
  const known = BROWSERS.find(([, mark]) => mark.test(userAgent));
  const browser = known ? `${known[0]} ${known[1].exec(userAgent)?.[1]}` : "an unknown browser";
  return [model, system, browser].filter(Boolean).join(", ");
}

/** @returns {Promise<string>} */
export async function findModel() {
  const asked = navigator.userAgentData?.getHighEntropyValues(["model", "platformVersion"]).catch(() => undefined);
  const hints = await Promise.race([asked, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
  return describe(navigator, hints ?? {});
}
