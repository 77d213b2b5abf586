/** Getting ready for offline play, and moving on to a new release between deals. */
import { effect, signal } from "@preact/signals";
import { language } from "../../engine/i18n.ts";
import { downloadLanguage } from "../../engine/languages.ts";
import { retrying } from "../../engine/retry.ts";
import { HAS_SERVER, linkTo } from "../../engine/site.ts";
import { startWorker, workerPossible, workerReady } from "../../engine/workerCarrier.ts";
import { allQueuesEmptied } from "../../storage/inputQueues.ts";
import { dialogs } from "../../ui/dialogs.tsx";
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

const SCRIPT = linkTo("/sw.js");
/** Another site's service worker may be in charge of a path below its own. */
const isControlled = () => workers?.controller?.scriptURL === SCRIPT;

const registering = retrying(register);
const keepingLanguage = retrying(keepLanguage);

/** The last step. The first visit's own requests for the language passed the service worker by. */
async function keepLanguage(): Promise<void> {
  if (await downloadLanguage(language)) offlineReady.value = true;
  else keepingLanguage.later();
}

async function register(): Promise<void> {
  const registration = await workers?.register(SCRIPT).catch(() => registering.later());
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
  if (registration.active?.state === "activated") void keepLanguage();
  let checked = performance.now();
  document.onvisibilitychange = () => {
    if (document.hidden || performance.now() - checked < UPDATE_CHECK_MS) return;
    checked = performance.now();
    registration.update().catch(() => {});
  };
}

function followReleases(container: ServiceWorkerContainer): void {
  let controlled = isControlled();
  container.addEventListener("controllerchange", async () => {
    if (!isControlled()) return;
    if (controlled) {
      await allQueuesEmptied();
      return location.reload();
    }
    controlled = true;
    void keepLanguage();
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
  const installed = isControlled();
  const start = async () => {
    await allQueuesEmptied();
    startWorker().catch(() => {});
  };
  if (installed || !HAS_SERVER) startWorker().catch(() => {});
  else setTimeout(start, HEAD_START_MS);
  if (!workers) return;
  followReleases(workers);
  if (installed) void keepLanguage();
  // After the worker's own download, so that this one finds the files in the browser's cache.
  let registered = false;
  effect(() => {
    if (registered || !(installed || workerReady.value)) return;
    registered = true;
    void register();
  });
}
