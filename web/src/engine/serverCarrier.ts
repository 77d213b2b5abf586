/** The carrier that reaches the core over HTTP. */

import { AppError } from "./errors.ts";
import type { TaskControl } from "./runtime.ts";

const PATIENCE_MS = 15_000;

const post = (route: string, body: string, signal: AbortSignal) =>
  fetch(route, { method: "POST", headers: { "content-type": "application/json" }, body, signal });

/** A task comes as lines: numbers for its progress, and then the answer. */
async function listen(response: Response, { progress }: TaskControl) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    text += part.value;
    const steps = /^(?:([\d.e-]+)\n)+/.exec(text);
    if (steps) progress?.(Number(steps[1]));
    text = text.slice(steps?.[0].length);
  }
  return JSON.parse(text);
}

export async function viaServer(body: string, control?: TaskControl): Promise<unknown> {
  try {
    const response = await (control
      ? post("/api/think", body, control.signal)
      : post("/api/play", body, AbortSignal.timeout(PATIENCE_MS)));
    const reply = await (control ? listen(response, control) : response.json());
    if (response.ok || reply.error?.message) return reply;
  } catch {
    // No answer, or a proxy's error page: both mean the same to the player.
  }
  throw new AppError(
    "Can't reach the Ridgeline server. Every move so far is saved; try again when it is back.",
    "unreachable",
  );
}
