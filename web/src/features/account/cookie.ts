/**
 * Ending the sign-in at the server. The page can't delete the token's cookie, so it marks the one
 * beside it. The server then refuses the token, and the mark waits until the server is reached.
 */

import { asAppError } from "../../engine/errors.ts";
import { retrying } from "../../engine/retry.ts";
import { post } from "./routes.ts";

const NAME = "ridgeline-signed-in";
const YEAR_SECONDS = 365 * 24 * 3600;

const mark = () => new RegExp(`(?:^|; )${NAME}=([^;]*)`).exec(document.cookie)?.[1];

function setMark(value: string, seconds: number): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${NAME}=${value}; path=/; max-age=${seconds}; samesite=strict`;
}

export const hasSignInCookie = () => mark() === "1";

export const markSignedOut = (everywhere: boolean) =>
  setMark(everywhere ? "leaving-everywhere" : "leaving", YEAR_SECONDS);

const retry = retrying(finishSignOut);
let request = new AbortController();

/** Tells the server of a marked sign-out, and tries again later if it can't be reached. */
export async function finishSignOut(): Promise<"done" | "later" | "refused"> {
  if (!mark()?.startsWith("leaving")) return "done";
  request.abort();
  request = new AbortController();
  const { signal } = request;
  try {
    await post("account/sign-out", { everywhere: mark() === "leaving-everywhere" }, signal);
    retry.succeeded();
    return "done";
  } catch (error) {
    if (["signed-out", "no-server"].includes(asAppError(error).code)) {
      setMark("", 0);
      return "refused";
    }
    if (!signal.aborted) retry.later();
    return "later";
  }
}

/** A late answer to the sign-out would take the new cookie away, so none may be on its way. */
export async function signingIn<T>(send: () => Promise<T>): Promise<T> {
  if (mark() === "leaving-everywhere") await finishSignOut();
  request.abort();
  retry.cancel();
  return send().finally(finishSignOut);
}
