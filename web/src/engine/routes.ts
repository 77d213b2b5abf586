/** Calling the server's routes. */

import { AppError } from "./errors.ts";
import { language, t } from "./i18n.ts";

const PATIENCE_MS = 60_000;

/** With a body it posts. A token that was ended on purpose fails with that reason as the code. */
export async function call<T>(route: string, body?: object, signal?: AbortSignal): Promise<T> {
  const headers = { "content-type": "application/json", "accept-language": language };
  const options = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
  const request = new AbortController();
  const stop = () => request.abort();
  const timer = setTimeout(stop, PATIENCE_MS);
  signal?.addEventListener("abort", stop);
  const response = await fetch(`/api/${route}`, { ...options, signal: request.signal }).catch(
    () => undefined,
  );
  const reply = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  signal?.removeEventListener("abort", stop);
  if (response?.ok && reply) return reply;
  const {
    message = t("Can't reach the server."),
    code = "unreachable",
    reason,
  } = reply?.error ?? {};
  throw new AppError(String(message), reason ?? code);
}
