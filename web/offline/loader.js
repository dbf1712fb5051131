// Unpacks the offline file. It is old JavaScript, because a browser that is too old still parses it.
(function load() {
  /**
   * Undoes base85 in file.js.
   * @param {string} id
   */
  function unpack(id) {
    var digits = new TextEncoder().encode(/** @type {Element} */ (document.getElementById(id)).textContent);
    var words = new DataView(new ArrayBuffer(Math.ceil(digits.length / 5) * 4));
    var at, place, code, word;
    for (at = 0; at < digits.length; at += 5) {
      for (word = 0, place = 4; place >= 0; place--) {
        code = digits[at + place] || 40;
        word = word * 85 + code - (code < 60 ? 40 : 41);
      }
      words.setUint32((at / 5) * 4, word, true);
    }
    return words.buffer.slice(0, Math.floor((digits.length * 4) / 5));
  }

  if (!document.getElementById("app")) return;
  /** @type {Promise<{ script: string, style: string, worker: string }>} */
  var parts = new Response(
    new Blob([unpack("page")]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
  // The rules come last in the file, so that the home screen need not wait for them.
  var parsed = new Promise(function wait(resolve) {
    document.addEventListener("DOMContentLoaded", resolve);
  });
  function engine() {
    return Promise.all([parts, parsed]).then(function supply(ready) {
      return { script: ready[0].worker, module: unpack("rules") };
    });
  }
  Object.assign(window, { parlorEngine: engine });
  parts.then(function show(page) {
    document.head.appendChild(document.createElement("style")).textContent = page.style;
    document.head.appendChild(document.createElement("script")).text = page.script;
  });
})();
