/** The carrier that reaches the core in a worker, and starts another when that one dies. */
import { signal } from "@preact/signals";
import { IN_DESKTOP_APP } from "./environment.ts";
import { language } from "./i18n.ts";
import { filesOf } from "./languages.ts";
import { retrying } from "./retry.ts";
import type { FromWorker, SetUp, TaskControl } from "./runtime.ts";
import { BASE, HAS_SERVER } from "./site.ts";

/** On a static site it counts from the last sign of the download. */
const START_PATIENCE_MS = HAS_SERVER ? 180_000 : 45_000;
const FIRST_PATIENCE_MS = 3000;

/**
 * Pyodide needs Safari 16.4 for its syntax. The page's policy forbids trying that syntax out, so
 * this looks for a class that came with the same release.
 */
export const tooOldForPyodide = typeof CompressionStream === "undefined";
/** The desktop app has the core beside it, running natively. */
export const workerPossible =
  typeof WebAssembly === "object" && !tooOldForPyodide && !IN_DESKTOP_APP;
export const workerReady = signal(false);
/** How much of it has arrived, from 0 to 1. Only a static site counts. */
export const download = signal<number | "failed">(0);

export class WorkerDied extends Error {}

/** Doubles each time that it runs out, in case the device is only slow. */
let patience = FIRST_PATIENCE_MS;

interface Waiting {
  resolve(reply: string): void;
  reject(error: Error): void;
}

class CoreWorker {
  readonly started: Promise<unknown>;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly waiting: Waiting[] = [];
  private readonly tasks = new Map<number, Waiting & TaskControl>();
  private lastId = 0;
  private watchdog = 0;

  constructor(private readonly died: () => void) {
    this.started = new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
    this.watch(START_PATIENCE_MS);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop();
    };
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("failed" in data) return this.stop(data.failed);
      if ("downloaded" in data) {
        download.value = data.downloaded;
        return this.watch(START_PATIENCE_MS);
      }
      if ("task" in data) this.onStep(data.task, data.step);
      else this.waiting.shift()?.resolve("reply" in data ? data.reply : "");
      this.watch(patience);
    };
    const translation =
      language === "en" ? undefined : { language, address: filesOf(language).core };
    this.worker.postMessage({ base: BASE, packed: !HAS_SERVER, translation } satisfies SetUp);
    download.value = 0;
  }

  send(body: string): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ resolve, reject }) === 1) this.watch(patience);
      this.worker.postMessage(body);
    });
  }

  runTask(body: string, control: TaskControl): Promise<string> {
    return new Promise((resolve, reject) => {
      const id = this.lastId++;
      control.signal.throwIfAborted();
      this.tasks.set(id, { ...control, resolve, reject });
      if (!this.waiting.length) this.watch(patience);
      this.worker.postMessage({ start: id, body });
      control.signal.addEventListener("abort", () => {
        if (!this.tasks.delete(id)) return;
        this.worker.postMessage({ cancel: id });
        this.watch(patience);
        reject(control.signal.reason);
      });
    });
  }

  private onStep(id: number, step: number | string): void {
    const task = this.tasks.get(id);
    if (typeof step === "number") task?.progress?.(step);
    else if (this.tasks.delete(id)) task?.resolve(step);
  }

  /** A worker that the browser has killed says nothing, so silence has to count as death. */
  private watch(milliseconds: number): void {
    clearTimeout(this.watchdog);
    if (!this.waiting.length && !this.tasks.size) return;
    this.watchdog = window.setTimeout(() => {
      patience *= 2;
      this.stop();
    }, milliseconds);
  }

  private stop(why = "no answer"): void {
    console.warn(`The core's worker stopped: ${why}`);
    clearTimeout(this.watchdog);
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.died();
    for (const { reject } of [...this.waiting.splice(0), ...this.tasks.values()])
      reject(new WorkerDied(why));
    this.tasks.clear();
  }
}

let running: CoreWorker | undefined;

const restart = retrying(() => startWorker().catch(() => {}));

/** Resolves when the worker is up. If it can't start, it is tried again later by itself. */
export async function startWorker(): Promise<void> {
  running ??= new CoreWorker(() => {
    running = undefined;
    download.value = workerReady.value ? 0 : "failed";
    workerReady.value = false;
    restart.later();
  });
  await running.started;
  restart.succeeded();
  workerReady.value = true;
}

export async function viaWorker(body: string, control?: TaskControl): Promise<unknown> {
  await startWorker();
  if (!running) throw new WorkerDied();
  return JSON.parse(await (control ? running.runTask(body, control) : running.send(body)));
}
