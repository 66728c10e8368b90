// Puts the page's own words into the player's language. Very old browsers can read this, as they can `start.js`.
(function () {
  /**
   * Returns the first of the game's tags that matches a wish, whole or in its language alone.
   * @param {readonly string[]} wishes
   * @returns {string}
   */
  function nearest(wishes) {
    var tags = Object.keys(window.pageWords);
    for (var index = 0; index < wishes.length; index++) {
      var near = tags.filter(function (tag) {
        return tag.split("-")[0] === wishes[index].split("-")[0].toLowerCase();
      });
      if (near.length > 0) {
        return near.indexOf(wishes[index]) >= 0 ? wishes[index] : near[0];
      }
    }
    return "en";
  }

  /** @type {(tag: string) => void} */
  window.showLanguage = function (tag) {
    var words = window.pageWords[tag];
    if (document.documentElement.lang !== tag && words) {
      document.documentElement.lang = tag;
      var worded = document.querySelectorAll("[data-words]");
      for (var index = 0; index < worded.length; index++) {
        worded[index].textContent = words[/** @type {string} */ (worded[index].getAttribute("data-words"))];
      }
    }
  };

  // This serves until the game has started, and says which language the player chose.
  window.showLanguage(nearest(navigator.languages || [navigator.language]));
})();
