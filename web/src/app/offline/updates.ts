/** Getting ready for offline play, and moving on to a new release between deals. */
import { effect, signal } from "@preact/signals";
import { retrying } from "../../engine/retry.ts";
import { startWorker, workerPossible, workerReady } from "../../engine/workerCarrier.ts";
import { dialogs } from "../../ui/dialogs.tsx";
import { allQueuesEmptied } from "../inputQueues.ts";
import { route } from "../route.ts";

/** A first visit deals, and lets the first move through, before any download begins. */
const HEAD_START_MS = 2500;
const ASK_AGAIN_MS = 2000;
const UPDATE_CHECK_MS = 3_600_000;

/** Absent over plain HTTP. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

export const offlinePossible = workerPossible && workers !== undefined;
export const offlineReady = signal(false);

const nextRelease = signal<ServiceWorker | null>(null);
let touched = false;

const registering = retrying(register);

async function register(): Promise<void> {
  const registration = await workers?.register("/sw.js").catch(() => registering.later());
  if (!registration) return;
  const look = () => {
    nextRelease.value = registration.active && registration.waiting;
  };
  const follow = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      look();
      // The files that did arrive stay in the cache, and the next try goes on from there.
      if (worker.state === "redundant" && !registration.active) registering.later();
    });
  };
  registration.onupdatefound = follow;
  follow();
  look();
  let checked = performance.now();
  document.onvisibilitychange = () => {
    if (document.hidden || performance.now() - checked < UPDATE_CHECK_MS) return;
    checked = performance.now();
    registration.update().catch(() => {});
  };
}

function followReleases(container: ServiceWorkerContainer): void {
  let controlled = container.controller !== null;
  container.addEventListener("controllerchange", async () => {
    if (controlled) {
      await allQueuesEmptied();
      location.reload();
    }
    controlled = true;
  });
  for (const type of ["pointerdown", "keydown", "padpress"]) {
    addEventListener(type, () => (touched = true), { capture: true, once: true });
  }
  // On the home screen, or straight after loading: never while someone is playing.
  const loading = () => !touched && performance.now() < HEAD_START_MS * 2;
  effect(() => {
    const [next, atRest] = [nextRelease.value, !route.value.path && !dialogs.value.length];
    const ask = () => next?.postMessage("take over");
    if (atRest || loading()) ask();
    // It declines while another tab is open, and nothing tells when that has closed.
    const timer = next && atRest ? setInterval(() => document.hidden || ask(), ASK_AGAIN_MS) : 0;
    return () => clearInterval(timer);
  });
}

export function prepareForOffline(): void {
  effect(() => {
    document.documentElement.dataset.engine = workerReady.value ? "local" : "server";
  });
  if (!workerPossible) return;
  const installed = Boolean(workers?.controller);
  const start = async () => {
    await allQueuesEmptied();
    startWorker().catch(() => {});
  };
  if (installed) startWorker().catch(() => {});
  else setTimeout(start, HEAD_START_MS);
  if (!workers) return;
  followReleases(workers);
  void workers.ready.then(() => {
    offlineReady.value = true;
  });
  // After the worker's own download, so that this one finds the files in the browser's cache.
  let registered = false;
  effect(() => {
    if (registered || !(installed || workerReady.value)) return;
    registered = true;
    void register();
  });
}
