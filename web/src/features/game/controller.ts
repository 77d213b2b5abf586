/** Controls a game's screen while it is open: opens its deal, and asks before anything costly. */
import { computed, effect, signal } from "@preact/signals";
import { type Route, replaceAddress, route } from "../../app/route.ts";
import { addressOf, keyToResume } from "../../app/waiting.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { type AppError, asAppError } from "../../engine/errors.ts";
import { t } from "../../engine/i18n.ts";
import type { Question } from "../../engine/protocol.ts";
import { onOtherTab } from "../../storage/db.ts";
import { inProgress } from "../../storage/schema.ts";
import { confirm, dialogs } from "../../ui/dialogs.tsx";
import { report, tell } from "../../ui/notices.ts";
import { DealQueue, type Presenter } from "./dealQueue.ts";
import { UnreadableSave } from "./step.ts";

/** For a moment there are two, while one screen follows another. */
export const dealsOnTable = new Set<DealQueue>();

const agrees = ({ title, text, yes }: Question) => confirm(title, text, yes, t("Keep playing"));

function questionBefore(op: "new" | "restart", { tricks }: GameInfo): Question {
  const text = tricks
    ? t("The game in progress will count as a loss.")
    : t("The deal in progress will count as a loss.");
  if (op === "restart") return { title: t("Restart this deal?"), text, yes: t("Restart") };
  if (tricks) return { title: t("Leave this game?"), text, yes: t("New game") };
  return { title: t("Leave this deal?"), text, yes: t("New deal") };
}

export type Wanted = Pick<Route, "link" | "play"> & Partial<Route>;

export class GameController {
  readonly deal: DealQueue;
  /** Why the table could not open. */
  readonly problem = signal<AppError | null>(null);
  /** The link of a damaged challenge's deal, if that much could be read. */
  readonly plainDeal = signal<string | null>(null);
  readonly opened = signal(false);
  protected readonly stops: (() => void)[];
  /** What a reload opens in place of the deal on the table. */
  protected readonly otherAddress = signal<string | undefined>(undefined);
  /** From then on a reload resumes the deal on the table, and does not deal the link again. */
  private readonly linkFollowed = signal(false);
  /** What the table was last asked to open. */
  wanted: Wanted = { link: {}, play: false };

  constructor(
    readonly game: GameInfo,
    presenter: Presenter,
  ) {
    this.deal = new DealQueue(game, game.id, presenter);
    dealsOnTable.add(this.deal);
    let covered = false;
    const address = computed(() => {
      const view = this.deal.view.value;
      return view?.level ? view.link : addressOf(this.deal.key.value);
    });
    this.stops = [
      effect(() => {
        if (this.linkFollowed.value) replaceAddress(this.otherAddress.value ?? address.value);
      }),
      onOtherTab(() => this.deal.refresh()),
      dialogs.subscribe(({ length }) => {
        const was = covered;
        covered = length > 0;
        queueMicrotask(() => {
          if (was && !covered) void this.deal.refresh(); // an import may have brought a deal
        });
      }),
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
    dealsOnTable.delete(this.deal);
    this.deal.close();
  }

  async open(wanted: Wanted): Promise<void> {
    this.wanted = wanted;
    const { resume, ...link } = wanted.link;
    const [{ deal }, { fromPage }] = [this, route.value];
    this.problem.value = null;
    try {
      const { question, view } = await deal.open(keyToResume(this.game, resume), link, {
        fromPage,
      });
      if (deal.closed) return;
      if (question && (await agrees(question)))
        await deal.open(deal.key.value, link, { fromPage, replace: true });
      this.linkFollowed.value = true;
      if (view?.level) {
        // Only a reload returns to the end card of a level.
        if (view.final && wanted.count) await deal.send("restart");
      } else if (wanted.play && (!view || (view.final && !inProgress(view))))
        await this.dealNew({ bySettings: true });
    } catch (error) {
      if (deal.view.value && Object.keys(link).length === 0) report(error);
      else this.problem.value = asAppError(error);
    }
    this.opened.value = true;
  }

  /** The way on from a save that a newer version wrote, for a player who can't update. */
  async setAside(): Promise<void> {
    const problem = this.problem.value;
    if (problem instanceof UnreadableSave) await this.deal.setAside(problem).catch(report);
    await this.open({ link: {}, play: true });
  }

  /** `warned` is for a button that itself says what it costs. `bySettings` drops a link's rules. */
  async dealAgain(
    op: "new" | "restart",
    { warned = false, bySettings = false } = {},
  ): Promise<void> {
    if (!(await this.deal.caughtUp()) || this.problem.value || dialogs.value.length) return;
    const replacesIt = op === "restart" || this.atOrdinaryDeal;
    const costs = replacesIt && this.deal.view.value?.atStake && !warned;
    if (costs && !(await agrees(questionBefore(op, this.game)))) return;
    if (op === "restart") await this.deal.send(op);
    else await this.dealNew({ bySettings, giveUp: warned });
  }

  private get atOrdinaryDeal(): boolean {
    return this.deal.key.value === this.game.id;
  }

  /** A new deal is an ordinary one, so from a daily or practice it may cost one out of sight. */
  private async dealNew(fields: { bySettings: boolean; giveUp?: boolean }): Promise<void> {
    const leavesCourse = this.deal.view.value?.course?.inProgress;
    const reply = await this.deal.request("new", { ...fields, askFirst: !this.atOrdinaryDeal });
    if (reply && leavesCourse && !reply.question)
      tell(t("Your nine holes are saved. Continue them from the menu."));
    if (!reply?.question || this.deal.closed || dialogs.value.length) return;
    if (await agrees(reply.question)) await this.deal.send("new", fields);
  }
}
