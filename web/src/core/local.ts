/** The carrier that reaches the core in a worker, and starts another when that one dies. */
import { signal } from "@preact/signals";
import { retrying } from "../offline/retry.ts";
import type { FromWorker } from "./runtime.ts";
import { IN_DESKTOP_APP } from "./world.ts";

const START_PATIENCE_MS = 180_000;
const FIRST_PATIENCE_MS = 3000;

/** The desktop app has the core beside it, running natively. */
export const localPossible = typeof WebAssembly === "object" && !IN_DESKTOP_APP;
export const localReady = signal(false);

export class WorkerDied extends Error {}

/** Doubles each time that it runs out, in case the device is only slow. */
let patience = FIRST_PATIENCE_MS;

class Engine {
  readonly started: Promise<unknown>;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly waiting: { resolve(reply: string): void; reject(error: Error): void }[] = [];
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
      this.waiting.shift()?.resolve("reply" in data ? data.reply : "");
      this.watch(patience);
    };
  }

  send(body: string): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ resolve, reject }) === 1) this.watch(patience);
      this.worker.postMessage(body);
    });
  }

  /** A worker that the browser has killed says nothing, so silence has to count as death. */
  private watch(milliseconds: number): void {
    clearTimeout(this.watchdog);
    if (!this.waiting.length) return;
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
    for (const { reject } of this.waiting.splice(0)) reject(new WorkerDied(why));
  }
}

let engine: Engine | undefined;

const restart = retrying(() => startLocal().catch(() => {}));

/** Resolves when the worker is up. If it can't start, it is tried again later by itself. */
export async function startLocal(): Promise<void> {
  engine ??= new Engine(() => {
    engine = undefined;
    localReady.value = false;
    restart.later();
  });
  await engine.started;
  restart.succeeded();
  localReady.value = true;
}

export async function viaWorker(body: string): Promise<unknown> {
  await startLocal();
  if (!engine) throw new WorkerDied();
  return JSON.parse(await engine.send(body));
}
