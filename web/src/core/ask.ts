/**
 * The page's one way to ask the core. The core is pure and the device holds the save, so any
 * request may go to either carrier, or to both.
 */
import { BUILD } from "./catalog.ts";
import { localPossible, localReady, viaWorker, WorkerDied } from "./local.ts";
import type { Refusal, Replies } from "./protocol.ts";
import { viaServer } from "./server.ts";
import { Trouble } from "./trouble.ts";

/** On a bad connection, the worker gets the request too after this long. */
const SLOW_SERVER_MS = 1500;

const refusal = (reply: unknown) => (reply as { error?: Refusal }).error;

async function carry(body: string): Promise<unknown> {
  if (localReady.value) {
    try {
      return await viaWorker(body);
    } catch (error) {
      if (!(error instanceof WorkerDied)) throw error;
    }
  }
  const server = viaServer(body).then((reply) => {
    const error = refusal(reply);
    if (error?.code === "other-build") throw new Trouble(error.message, error.code);
    return reply;
  });
  if (!localPossible) return server;
  let timer = 0;
  const serverLetsUsDown = new Promise((resolve) => {
    // With the files on the device there is no download to keep out of the server's way.
    timer = window.setTimeout(resolve, navigator.serviceWorker?.controller ? 150 : SLOW_SERVER_MS);
    server.catch(resolve);
  });
  try {
    return await Promise.any([server, serverLetsUsDown.then(() => viaWorker(body))]);
  } catch {
    return server; // its failure is the one to tell
  } finally {
    clearTimeout(timer);
  }
}

export async function ask<Op extends keyof Replies>(op: Op, fields: object): Promise<Replies[Op]> {
  const reply = await carry(JSON.stringify({ ...fields, op, build: BUILD }));
  const error = refusal(reply);
  if (error) throw new Trouble(error.message, error.code, error.about);
  return reply as Replies[Op];
}
