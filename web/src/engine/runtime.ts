/** Where the build put Python, and what the page and its worker say to each other. */

export interface Runtime {
  loader: string;
  script: string;
  binary: string;
  /** The cut-down standard library, with the core in it. */
  library: string;
  /** Of the last three together. */
  bytes: number;
  lock: string;
}

/** The first message to a worker. */
export interface SetUp {
  base: string;
  /** The three files are gzipped, as on a static site. */
  packed: boolean;
  translation?: { language: string; address: string };
}

/** A request is its JSON text, and its reply comes in turn. Tasks run between requests. */
export type ToWorker = string | { start: number; body: string } | { cancel: number };

export type FromWorker =
  | { downloaded: number }
  | { ready: true }
  | { reply: string }
  | { task: number; step: number | string }
  | { failed: string };

export interface TaskControl {
  signal: AbortSignal;
  /** From 0 to 1. */
  progress?(part: number): void;
}
