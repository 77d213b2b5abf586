/** The Web Worker that runs the Python core on Pyodide. */
import type { FromWorker, Runtime, ToWorker } from "./runtime.ts";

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

type Task = Generator<number, string> & { destroy(): void };

const TURN_MS = 4;
const PROGRESS_EVERY_MS = 80;

const tasks = new Map<number, { task: Task; reportedAt: number }>();
/** Each turn is an event of its own, so that a move gets in between. A timer would idle for 4 ms. */
const turns = new MessageChannel();

function begin(id: number, task: Task): void {
  tasks.set(id, { task, reportedAt: performance.now() });
  turns.port2.postMessage(id);
}

function cancel(id: number): void {
  tasks.get(id)?.task.destroy();
  tasks.delete(id);
}

turns.port1.onmessage = ({ data: id }: MessageEvent<number>) => {
  const running = tasks.get(id);
  if (!running) return;
  try {
    const end = performance.now() + TURN_MS;
    let step = running.task.next();
    while (!step.done && performance.now() < end) step = running.task.next();
    if (step.done || end > running.reportedAt + PROGRESS_EVERY_MS) {
      running.reportedAt = end;
      post({ task: id, step: step.value });
    }
    if (step.done) cancel(id);
    else turns.port2.postMessage(id);
  } catch (error) {
    fail(error);
  }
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
  const handle: (request: string) => string =
    pyodide.pyimport("ridgeline.api.dispatch").handle_text;
  const runTask: (request: string) => Task =
    pyodide.pyimport("ridgeline.api.dispatch").run_task_text;
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    try {
      if (typeof data === "string") post({ reply: handle(data) });
      else if ("cancel" in data) cancel(data.cancel);
      else begin(data.start, runTask(data.body));
    } catch (error) {
      fail(error);
    }
  };
  post({ ready: true });
}

start().catch(fail);
