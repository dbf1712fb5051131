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
   * Undoes base91 in file.js.
   * @param {string} id
   */
  function unpack(id) {
    var digits = new TextEncoder().encode(/** @type {Element} */ (document.getElementById(id)).textContent);
    var last = digits.length - 2;
    var bytes = new Uint8Array(((last / 2) * 13 - ((digits[last] || 0) - 35)) / 8);
    var bits = 0;
    var count = 0;
    var at = 0;
    var filled, low, high;
    for (filled = 0; filled < bytes.length; filled++) {
      if (count < 8) {
        low = digits[at++] || 0;
        high = digits[at++] || 0;
        // A branch here would be mispredicted too often.
        bits |= (low - 36 + ((low - 60) >>> 31) + 91 * (high - 36 + ((high - 60) >>> 31))) << count;
        count += 13;
      }
      bytes[filled] = bits;
      bits >>= 8;
      count -= 8;
    }
    return bytes.buffer;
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
