/** Where web/offline/site.js put the Worker's script and the gzipped rules. */
declare const ENGINE_FILES: { script: string; module: string };

async function get(path: string) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

Object.assign(globalThis, {
  async parlorEngine() {
    const [script, module] = await Promise.all([get(ENGINE_FILES.script), get(ENGINE_FILES.module)]);
    return { script: await script.text(), module: await module.arrayBuffer() };
  },
});
