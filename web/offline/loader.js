// Runs the offline file's chunks. It is old JavaScript, because a browser that is too old still parses it.
(function install() {
  /** @typedef {(module: { exports: object }, exports: object, require: Function, load: Function) => void} Chunk */
  /** @type {Record<string, Chunk>} */
  var chunks = {};
  /** @type {Record<string, { exports: object }>} */
  var modules = {};
  /** @type {Promise<{ files: Record<string, string>, needs: Record<string, string[]>, worker: string }>} */
  var rest;

  // The rest of the page and the rules come last in the file, so that the home screen need not wait for them.
  var parsed = new Promise(function wait(resolve) {
    document.addEventListener("DOMContentLoaded", resolve);
  });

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
        // A branch here would be mispredicted too often.
        word = (Math.imul(word, 85) + code - 41 + ((code - 60) >>> 31)) | 0;
      }
      words.setInt32((at / 5) * 4, word, true);
    }
    return words.buffer.slice(0, Math.floor((digits.length * 4) / 5));
  }

  function unpackRest() {
    rest =
      rest ||
      parsed.then(function inflate() {
        var packed = /** @type {ReadableStream} */ (new Response(unpack("page")).body);
        return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();
      });
    return rest;
  }

  /** @param {string} name */
  function run(name) {
    var module = modules[name];
    if (!module) {
      module = modules[name] = { exports: {} };
      /** @type {Chunk} */ (chunks[name])(module, module.exports, run, load);
    }
    return module.exports;
  }

  /**
   * Stands in for import().
   * @param {string} name
   */
  function load(name) {
    return unpackRest().then(function supply(page) {
      (page.needs[name] || []).forEach(function add(file) {
        var tag = /\.css$/.test(file) ? "style" : "script";
        if (page.files[file])
          document.head.appendChild(document.createElement(tag)).textContent = page.files[file];
        delete page.files[file];
      });
      return run(name);
    });
  }

  function engine() {
    return unpackRest().then(function supply(page) {
      return { script: page.worker, module: unpack("rules") };
    });
  }

  if (document.getElementById("app"))
    Object.assign(window, { parlorEngine: engine, parlorChunks: chunks, parlorRun: run });
})();
