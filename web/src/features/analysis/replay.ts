/** Shows a review, or a friend's moves, in place of the deal. Their code loads when first wanted. */

import { signal } from "@preact/signals";
import type { Board } from "../../board/board.ts";
import { t } from "../../engine/i18n.ts";
import type { MoveSequence, Point, View } from "../../engine/protocol.ts";
import { closeDialogs } from "../../ui/dialogs.tsx";
import { report, warn } from "../../ui/notices.ts";
import type { DealQueue } from "../game/dealQueue.ts";
import type { Playback } from "./playback.ts";
import type { Study } from "./study.ts";

export interface ReplayPresenter {
  readonly board: Board;
  show(view: View): void;
  point(at?: Point[]): void;
  clear(): void;
}

/** Where leaving a replay leads, besides the deal on the table. */
export interface WayBack {
  name: string;
  open(): void;
}

export interface Replay {
  playback: Playback;
  /** A friend's moves are only watched, and have none. */
  study?: Study;
  back?: WayBack;
  /** What a reload has to open, if that is not the deal on the table. */
  address?: string;
}

type Code = typeof import("./ReviewPanel.tsx");

export class Replays {
  readonly current = signal<Replay | null>(null);
  code: Code | undefined;

  constructor(
    readonly deal: DealQueue,
    private readonly presenter: ReplayPresenter,
  ) {}

  watch(save: string, sequence: MoveSequence, back: WayBack): Promise<void> {
    return this.begin(async ({ Playback }) => ({
      playback: new Playback(this.presenter, save, sequence),
      back,
    }));
  }

  /** For the save of a deal that has ended. */
  review(save: string, { note = "", ...way }: Partial<Replay> & { note?: string } = {}) {
    return this.begin(async ({ Study }) => {
      const study = await Study.of(this.presenter, save, note);
      return { ...way, playback: study.playback, study };
    });
  }

  private async begin(make: (code: Code) => Promise<Replay>): Promise<void> {
    this.code ??= await import("./ReviewPanel.tsx").catch(() => {
      warn(t("Can't load the review. Check your connection, and reload."), "reload");
      return undefined;
    });
    const replay = this.code && (await make(this.code).catch(report));
    if (!replay) return;
    if (this.deal.view.value?.running) await this.deal.send("pause");
    if (!(await this.deal.caughtUp())) return;
    closeDialogs();
    this.close();
    this.current.value = replay;
    replay.playback.start();
    void replay.study?.start();
  }

  /** Back to the deal on the table. */
  leave(): void {
    const [replay, view] = [this.current.value, this.deal.view.value];
    this.close();
    if (view) this.presenter.show(view);
    else this.presenter.clear();
    replay?.back?.open();
  }

  close(): void {
    const replay = this.current.peek();
    replay?.study?.close();
    replay?.playback.close();
    this.current.value = null;
  }
}
