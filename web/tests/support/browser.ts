/** The few globals of a browser that the page's logic needs, and an empty device for each test. */
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";
import { catalog, handleText } from "./core.ts";

Object.assign(globalThis, {
  __CATALOG__: catalog,
  __BUILD__: "test",
  __LANGUAGES__: {},
  window: globalThis,
  addEventListener() {},
  removeEventListener() {},
  devicePixelRatio: 1,
});

beforeEach(() => {
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("indexedDB", new IDBFactory());
  // The desktop app starts no worker, so every request goes through `fetch`.
  vi.stubGlobal("navigator", { userAgent: "RidgelineDesktop" });
  vi.stubGlobal(
    "fetch",
    vi.fn(async (_route, { body }) => new Response(await handleText(body))),
  );
  // Each test decides when one tab learns of another's writes.
  vi.stubGlobal(
    "BroadcastChannel",
    class extends EventTarget {
      postMessage() {}
      close() {}
    },
  );
});

afterEach(() => void vi.restoreAllMocks());
