// Copying a line of text, which a browser allows only from within a press.

/**
 * Copies in the old way, which is the only one that a page on plain HTTP has.
 * @param {string} text
 * @returns {boolean}
 */
function copyByCommand(text) {
  let isWritten = false;
  /** @type {(event: ClipboardEvent) => void} */
  const write = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isWritten = event.clipboardData !== null;
  };
  document.addEventListener("copy", write);
  const isAllowed = document.execCommand("copy");
  document.removeEventListener("copy", write);
  return isAllowed && isWritten;
}

/**
 * Resolves to whether the text is on the clipboard.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text);
  }
}
