// Unpacks the offline file. It is old JavaScript, so that an old browser can still be told why not.
(function load() {
  function unpack(id) {
    var text = atob(document.getElementById(id).textContent);
    var bytes = new Uint8Array(text.length);
    var i;
    for (i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }

  if (!window.DecompressionStream || !window.WebAssembly || !window.Worker) {
    document.getElementById("too-old").hidden = false;
    return;
  }
  var parts = new Response(
    new Blob([unpack("page")]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
  // The rules come last in the file, so that the home screen need not wait for them.
  var parsed = new Promise(function wait(resolve) {
    document.addEventListener("DOMContentLoaded", resolve);
  });
  window.parlorEngine = function engine() {
    return Promise.all([parts, parsed]).then(function supply(ready) {
      return { script: ready[0].worker, module: unpack("rules").buffer };
    });
  };
  parts.then(function show(page) {
    document.head.appendChild(document.createElement("style")).textContent = page.style;
    document.head.appendChild(document.createElement("script")).text = page.script;
  });
})();
