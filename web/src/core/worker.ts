/** The Web Worker that runs the Python core on Pyodide. */
import type { FromWorker, Runtime } from "./runtime.ts";

declare const __RUNTIME__: Runtime;

const post = (message: FromWorker) => self.postMessage(message);
const fail = (error: unknown) => post({ failed: String(error) });

// Moves that still go to the server come before this download.
const plainFetch = self.fetch;
self.fetch = (address, options) => plainFetch(address, { ...options, priority: "low" });

// When this fails, as it does on a broken download, Pyodide only logs it and waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) => {
  const instance = instantiate(source, imports);
  instance.catch(fail);
  return instance;
};

async function start(): Promise<void> {
  const { folder, library, lock } = __RUNTIME__;
  const { loadPyodide }: typeof import("pyodide") = await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  const pyodide = await loadPyodide({
    indexURL: folder,
    stdLibURL: library,
    lockFileContents: lock,
  });
  const handle: (request: string) => string = pyodide.pyimport("ridgeline.play.handle").handle_text;
  self.onmessage = ({ data }: MessageEvent<string>) => {
    try {
      post({ reply: handle(data) });
    } catch (error) {
      fail(error);
    }
  };
  post({ ready: true });
}

start().catch(fail);
