/** The carrier that reaches the core over HTTP. */

import { AppError } from "./errors.ts";
import { language, t } from "./i18n.ts";
import type { TaskControl } from "./runtime.ts";

const PATIENCE_MS = 15_000;

function post(route: string, body: string, signal: AbortSignal) {
  const headers = { "content-type": "application/json", "accept-language": language };
  return fetch(route, { method: "POST", headers, body, signal });
}

/** A task comes as lines: numbers for its progress, and then the answer. */
async function readProgress(response: Response, { progress }: TaskControl) {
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
    const reply = await (control ? readProgress(response, control) : response.json());
    if (response.ok || reply.error?.message) return reply;
  } catch {
    // No answer, or a proxy's error page: both mean the same to the player.
  }
  throw new AppError(
    t("Can't reach the Ridgeline server. Every move so far is saved; try again when it is back."),
    "unreachable",
  );
}
