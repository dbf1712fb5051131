import { existsIn, immutableJSONPatch, type JSONPatchDocument, parseJSONPointer } from "immutable-json-patch";
import type { Change } from "../wire/table.gen";

/** Returns a patched copy that shares every unchanged part. Throws if the patch does not fit. */
export const applyPatch = <T>(before: T, patch: Change[]): T =>
  immutableJSONPatch(before, patch as JSONPatchDocument, {
    // The library would skip such an operation, and the page would drift from the table.
    before(value, { op, path }) {
      if (op !== "add" && !existsIn(value, parseJSONPointer(path))) throw new Error(`nothing is at ${path}`);
      return {};
    },
  });
