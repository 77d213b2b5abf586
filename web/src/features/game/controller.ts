/** One visit to a game's address: opens its deal, and asks before anything costly. */
import { signal } from "@preact/signals";
import { dropLink, type Route } from "../../app/route.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { type AppError, asAppError } from "../../engine/errors.ts";
import { onOtherTab } from "../../storage/db.ts";
import { report } from "../../ui/notices.ts";
import { confirm, sheets } from "../../ui/sheets.tsx";
import { Deal, type Presenter } from "./dealQueue.ts";

const OF_A_DEAL = {
  loss: "The deal in progress will count as a loss.",
  new: ["Leave this deal?", "Deal again"],
  restart: ["Start this deal over?", "Restart"],
} as const;
const OF_TRICKS = {
  ...OF_A_DEAL,
  loss: "The game in progress will count as a loss.",
  new: ["Leave this game?", "Start again"],
} as const;

export class GameController {
  readonly deal: Deal;
  /** Why the table could not open. */
  readonly problem = signal<AppError | null>(null);
  readonly opened = signal(false);
  protected readonly stops: (() => void)[];

  constructor(
    readonly game: GameInfo,
    stage: Presenter,
  ) {
    this.deal = new Deal(game.id, stage);
    let covered = false;
    this.stops = [
      onOtherTab(() => this.deal.refresh()),
      sheets.subscribe(({ length }) => {
        const was = covered;
        covered = length > 0;
        queueMicrotask(() => {
          if (was && !covered) void this.deal.refresh(); // an import may have brought a deal
        });
      }),
    ];
  }

  private get words() {
    return this.game.tricks ? OF_TRICKS : OF_A_DEAL;
  }

  private risk(title: string, yes: string): Promise<boolean> {
    return confirm(title, this.words.loss, yes, "Keep playing");
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.deal.close();
  }

  async open({ link, play }: Pick<Route, "link" | "play">): Promise<void> {
    this.problem.value = null;
    try {
      const { ask, view } = await this.deal.open(link);
      if (this.deal.closed) return;
      if (ask && (await this.risk(`Open ${ask[0]?.toLowerCase()}${ask.slice(1)}?`, "Replace it")))
        await this.deal.open(link, true);
      dropLink();
      if (play && (!view || view.final)) await this.deal.send("new", { bySettings: true });
    } catch (error) {
      if (this.deal.view.value && Object.keys(link).length === 0) report(error);
      else this.problem.value = asAppError(error);
    }
    this.opened.value = true;
  }

  /** The way on from a save that a newer version wrote, for a player who can't update. */
  async setAside(): Promise<void> {
    await this.deal.setAside().catch(report);
    await this.open({ link: {}, play: true });
  }

  /** `warned` is for a button that itself says what it costs. `bySettings` drops a link's rules. */
  async dealAgain(
    op: "new" | "restart",
    { warned = false, bySettings = false } = {},
  ): Promise<void> {
    if (!(await this.deal.caughtUp()) || this.problem.value || sheets.value.length) return;
    const [title, yes] = this.words[op];
    if (this.deal.view.value?.atStake && !warned && !(await this.risk(title, yes))) return;
    await this.deal.send(op, { bySettings });
  }
}
