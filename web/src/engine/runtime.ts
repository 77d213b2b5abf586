/** Where the build put Python, and what the page and its worker say to each other. */

export interface Runtime {
  folder: string;
  /** The cut-down standard library, with the core in it. */
  library: string;
  lock: string;
}

/** A request is its JSON text, and its reply comes in turn. Tasks run between requests. */
export type ToWorker = string | { start: number; body: string } | { cancel: number };

export type FromWorker =
  | { ready: true }
  | { reply: string }
  | { task: number; step: number | string }
  | { failed: string };

export interface TaskControl {
  signal: AbortSignal;
  /** From 0 to 1. */
  progress?(part: number): void;
}
