/** Failures that the player is told about. */
import { t } from "./i18n.ts";
import type { Refusal } from "./protocol.ts";

/** Its message is fit to show. */
export class AppError extends Error {
  constructor(
    message: string,
    readonly code = "error",
    readonly about: Refusal["about"] = null,
  ) {
    super(message);
  }

  /** A stored thing is damaged. What a newer version wrote is not: it is left as it is. */
  damaged(...things: Refusal["about"][]): boolean {
    return things.includes(this.about) && this.code !== "newer-version";
  }
}

export function asAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  console.error(error);
  return new AppError(t("Something went wrong, and nothing was changed. Try again, or reload."));
}
