/**
 * The page's one way to ask the core. The core is pure and the device holds the save, so any
 * request may go to either carrier, or to both.
 */

import { BUILD } from "./catalog.ts";
import { AppError } from "./errors.ts";
import { language, t } from "./i18n.ts";
import type { Operations, Refusal, Tasks } from "./protocol.ts";
import type { TaskControl } from "./runtime.ts";
import { viaServer } from "./serverCarrier.ts";
import { HAS_SERVER } from "./site.ts";
import { viaWorker, WorkerDied, workerPossible, workerReady } from "./workerCarrier.ts";

/** On a bad connection, the worker gets the request too after this long. */
const SLOW_SERVER_MS = 1500;
/** The worker may answer what the server refuses with these codes. */
const SERVER_ONLY = ["other-build", "too-often", "too-large"];

const refusal = (reply: unknown) => (reply as { error?: Refusal }).error;

/** On a static site a request waits for the worker, however many tries its download takes. */
async function withoutServer(body: string, control?: TaskControl, tries = 2): Promise<unknown> {
  await new Promise<void>((ready) => {
    const stop = workerReady.subscribe((is) => is && queueMicrotask(() => ready(stop())));
  });
  try {
    return await viaWorker(body, control);
  } catch (error) {
    if (!(error instanceof WorkerDied)) throw error;
    if (tries > 1) return withoutServer(body, control, tries - 1);
    throw new AppError(t("Something went wrong, and nothing was changed. Try again, or reload."));
  }
}

async function carry(body: string, control?: TaskControl): Promise<unknown> {
  if (!HAS_SERVER) return withoutServer(body, control);
  if (workerReady.value) {
    try {
      return await viaWorker(body, control);
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
    }
  }
  const server = viaServer(body, control).then((reply) => {
    const error = refusal(reply);
    if (error && SERVER_ONLY.includes(error.code))
      throw new AppError(error.message, error.code, error.about);
    return reply;
  });
  if (!workerPossible) return server;
  let timer = 0;
  const serverLetsUsDown = new Promise((resolve) => {
    // With the files on the device there is no download to keep out of the server's way.
    timer = window.setTimeout(resolve, navigator.serviceWorker?.controller ? 150 : SLOW_SERVER_MS);
    server.catch(resolve);
  });
  try {
    return await Promise.any([server, serverLetsUsDown.then(() => viaWorker(body, control))]);
  } catch {
    return server; // its failure is the one to tell
  } finally {
    clearTimeout(timer);
  }
}

async function answer(op: string, fields: object, control?: TaskControl): Promise<unknown> {
  const reply = await carry(JSON.stringify({ ...fields, op, build: BUILD, language }), control);
  const error = refusal(reply);
  if (error) throw new AppError(error.message, error.code, error.about);
  return reply;
}

export const ask = <Op extends keyof Operations>(op: Op, fields: Operations[Op]["request"]) =>
  answer(op, fields) as Promise<Operations[Op]["reply"]>;

/** A request that takes a while. Once its signal is aborted it stops, and gives no answer. */
export async function runTask<Op extends keyof Tasks>(
  op: Op,
  fields: Tasks[Op]["request"],
  how: TaskControl,
) {
  // The carrier that loses the race has to stop as well.
  const wanted = new AbortController();
  how.signal.addEventListener("abort", () => wanted.abort(), { signal: wanted.signal });
  try {
    if (how.signal.aborted) return undefined;
    const reply = await answer(op, fields, { ...how, signal: wanted.signal });
    return how.signal.aborted ? undefined : (reply as Tasks[Op]["reply"]);
  } catch (error) {
    if (!how.signal.aborted) throw error;
  } finally {
    wanted.abort();
  }
}
