/** Measures the time that a deal is in sight, on a monotonic clock, and checkpoints it. */
import { signal } from "@preact/signals";
import type { View } from "../../engine/protocol.ts";
import { readClock, writeClock } from "../../storage/db.ts";

const CHECKPOINT_SECONDS = 3;
/** A longer gap between ticks means that the device slept with the page showing. */
const LONGEST_GAP_MS = 5000;

export class Clock {
  readonly seconds = signal(0);
  private view: View | undefined;
  private key = "";
  private closed = false;
  private total = 0;
  private since: number | null = null;
  private timer = 0;

  constructor() {
    document.addEventListener("visibilitychange", this.shownOrHidden);
    addEventListener("pagehide", this.checkpoint, true); // before the database is closed
  }

  read(): number {
    if (this.since !== null) {
      const now = performance.now();
      this.total += Math.min(now - this.since, LONGEST_GAP_MS);
      this.since = now;
    }
    return Math.floor(this.total);
  }

  /** `checkpoint` is the last reading stored under `key` for this deal. */
  follow(key: string, view: View, checkpoint = 0): void {
    if (key !== this.key) this.checkpoint(); // the deal that was in sight goes on waiting
    const ours = view.id === this.view?.id ? this.read() : 0;
    this.total = view.running ? Math.max(view.clock, ours, checkpoint) : view.clock;
    this.key = key;
    this.view = view;
    this.since = null;
    this.refresh();
  }

  close(): void {
    this.closed = true;
    this.refresh();
    document.removeEventListener("visibilitychange", this.shownOrHidden);
    removeEventListener("pagehide", this.checkpoint, true);
  }

  /** Another tab may have had the deal in sight meanwhile. */
  private shownOrHidden = async (): Promise<void> => {
    const { key, view } = this;
    this.refresh();
    if (!view || document.hidden) return;
    const checkpoint = await readClock(key, view.id).catch(() => 0);
    if (view === this.view) this.follow(key, view, checkpoint);
  };

  private checkpoint = (): void => {
    // A failure costs a few seconds on the clock; the next move reports the storage.
    if (this.view && this.since !== null)
      writeClock(this.key, this.view.id, this.read()).catch(() => {});
  };

  private refresh = (): void => {
    const total = this.read();
    const runs = this.view?.running && !this.closed && !document.hidden;
    if (this.since !== null && !runs) this.checkpoint();
    this.since = runs ? performance.now() : null;
    this.seconds.value = Math.floor(total / 1000);
    clearTimeout(this.timer);
    if (runs) this.timer = window.setTimeout(this.tick, 1001 - (total % 1000));
  };

  private tick = (): void => {
    this.refresh();
    if (this.seconds.value % CHECKPOINT_SECONDS === 0) this.checkpoint();
  };
}

export function clockFace(seconds: number): string {
  const two = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}
