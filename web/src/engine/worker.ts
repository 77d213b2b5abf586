/** The Web Worker that runs the Python core on Pyodide. */
import { startPython } from "./python.ts";
import type { FromWorker, SetUp, ToWorker } from "./runtime.ts";

const post = (message: FromWorker) => self.postMessage(message);
const fail = (error: unknown) => post({ failed: String(error) });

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

async function start(setUp: SetUp): Promise<void> {
  const downloaded = (part: number) => post({ downloaded: part });
  const core = await startPython(setUp, { downloaded, failed: fail });
  const handle: (request: string) => string = core.handle_text;
  const runTask: (request: string) => Task = core.run_task_text;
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

self.onmessage = ({ data }: MessageEvent<SetUp>) => start(data).catch(fail);
