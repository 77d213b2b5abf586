/** What the page knows of its surroundings. The core has no time or randomness of its own. */

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const IN_DESKTOP_APP = navigator.userAgent.includes("RidgelineDesktop");
