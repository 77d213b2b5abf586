/** Calling the server's routes. */
import { Trouble } from "./trouble.ts";

const PATIENCE_MS = 60_000;

export interface Who {
  id: string;
  name: string;
  recovery_code?: string;
}

/** With a body it posts. */
export async function call<T>(route: string, body?: object): Promise<T> {
  const post = { method: "POST", headers: { "content-type": "application/json" } };
  const options = body && { ...post, body: JSON.stringify(body) };
  const response = await fetch(`/api/${route}`, {
    ...options,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  if (response?.ok && reply) return reply;
  const { message = "Can't reach the server.", code = "unreachable" } = reply?.error ?? {};
  throw new Trouble(String(message), code);
}
