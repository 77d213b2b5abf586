/** The carrier that reaches the core over HTTP. */
import { Trouble } from "./trouble.ts";

const PATIENCE_MS = 15_000;

export async function viaServer(body: string): Promise<unknown> {
  try {
    const response = await fetch("/api/play", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const reply = await response.json();
    if (response.ok || reply.error?.message) return reply;
  } catch {
    // No answer, or a proxy's error page: both mean the same to the player.
  }
  throw new Trouble(
    "Can't reach the Ridgeline server. Every move so far is saved; try again when it is back.",
    "unreachable",
  );
}
