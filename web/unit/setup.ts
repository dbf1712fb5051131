import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";

// Each test has empty storage, and a module that it imports starts afresh, as after a reload.
beforeEach(() => {
  globalThis.localStorage?.clear();
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.resetModules();
});

afterEach(() => void vi.useRealTimers());
