import type { Change } from "../wire/table.gen";

function put(node: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (typeof node !== "object" || node === null) throw new Error(`the patch reaches past a value, at ${key}`);
  if (!Array.isArray(node)) {
    const copy = { ...node, [key]: put(Reflect.get(node, key), rest, value) };
    // Only a "remove" has no value.
    if (rest.length === 0 && value === undefined) Reflect.deleteProperty(copy, key);
    return copy;
  }
  if (key === "-") return [...node, value];
  if (!(key in node)) throw new Error(`the patch reaches past a list, at ${key}`);
  return node.map((item, index) => (index === Number(key) ? put(item, rest, value) : item));
}

const steps = (pointer: string) =>
  pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));

/** Returns a patched copy that shares every unchanged part. Throws if the patch does not fit. */
export function applyPatch<T>(before: T, patch: Change[]): T {
  return patch.reduce((node, { path, value }) => put(node, steps(path), value) as T, before);
}
