// Downloads, and the dialog for choosing a file.

import { element } from "./elements.js";

/** Safari asks before it downloads, and needs the address until the player has answered. */
const KEEP_ADDRESS_MS = 10 * 60_000;
/** A browser may add ".txt" to the name of plain text, so a save has no type of its own. */
const TYPES = new Map([["json", "application/json"], ["txt", "text/plain"]]);

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 * @returns {void}
 */
export function download(name, parts) {
  const type = TYPES.get(name.slice(name.lastIndexOf(".") + 1)) ?? "application/octet-stream";
  const files = [new File(parts, name, { type })];
  // Installed on an iPhone, a download may open a preview that has no way back. The share sheet can save a file.
  if (navigator.standalone && navigator.canShare?.({ files })) {
    navigator.share({ files }).catch((error) => console.info(`${name} was not shared: ${error}`));
  } else {
    const href = URL.createObjectURL(files[0]);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  }
}

/**
 * Opens the dialog. If the player chooses a file, `take` gets the start of it, or the cause of its not being read.
 * @param {number} mostBytes
 * @param {(contents: Uint8Array | string) => void} take
 * @returns {void}
 */
export function choose(mostBytes, take) {
  const input = /** @type {HTMLInputElement} */ (element("file"));
  // Otherwise the same file could not be chosen twice running.
  input.value = "";
  input.onchange = () => {
    const start = input.files?.[0]?.slice(0, mostBytes).arrayBuffer();
    start?.then((buffer) => take(new Uint8Array(buffer)), (error) => take(error.message.replace(/\.$/, "")));
  };
  input.click();
}
