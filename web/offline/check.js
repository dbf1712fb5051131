// Old JavaScript, so that an old browser can still be told why not. With no #app, nothing starts.
if (!window.DecompressionStream || !window.WebAssembly || !window.Worker) {
  document.body.removeChild(/** @type {Element} */ (document.getElementById("app")));
  /** @type {Element} */ (document.getElementById("too-old")).removeAttribute("hidden");
}
