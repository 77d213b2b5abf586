/** Where the build put Python, and what the page and its worker say to each other. */

export interface Runtime {
  folder: string;
  /** The cut-down standard library, with the core in it. */
  library: string;
  lock: string;
}

/** The page posts a request's JSON text. Replies come back in the same order. */
export type FromWorker = { ready: true } | { reply: string } | { failed: string };
