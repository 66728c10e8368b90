// Starts the game, or says why it cannot. This file is written so that very old browsers can read it.
(function () {
  /**
   * @param {string} id
   * @returns {void}
   */
  function refuse(id) {
    /** @type {HTMLElement} */ (document.getElementById(id)).removeAttribute("hidden");
  }

  var buttons = document.querySelectorAll(".reload");
  for (var index = 0; index < buttons.length; index++) {
    buttons[index].addEventListener("click", function () {
      location.reload();
    });
  }

  if (location.protocol === "file:") {
    refuse("not-served");
  } else if (!(window.WebAssembly && window.WebGL2RenderingContext && window.PointerEvent && [].flatMap)) {
    refuse("too-old");
  } else {
    var main = document.createElement("script");
    main.type = "module";
    main.src = /** @type {string} */ (/** @type {HTMLElement} */ (document.currentScript).dataset.main);
    main.onerror = function () {
      refuse("not-downloaded");
    };
    window.addEventListener("error", function (event) {
      if (event.error instanceof SyntaxError && event.filename.indexOf(main.src.replace("main.js", "")) === 0) {
        refuse("too-old");
      }
    });
    document.body.appendChild(main);
  }
})();
