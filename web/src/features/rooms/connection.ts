/** The socket to a room. It connects again by itself, and always gets the whole view. */

import { signal } from "@preact/signals";
import { language, t } from "../../engine/i18n.ts";
import type {
  ActionAnswer,
  Hello,
  LobbyView,
  Match,
  Outcome,
  Reaction,
  Refusal,
  RoomPlayer,
  RoomSocket,
  RoomView,
  SeatRequest,
  Welcome,
} from "../../engine/protocol.ts";
import { retrying } from "../../engine/retry.ts";
import { commit } from "../../storage/db.ts";
import { recording, withProfile } from "../../storage/profile.ts";
import type { Seat } from "../../storage/schema.ts";
import { report, tell } from "../../ui/notices.ts";

const VERSION = 2;
/** The server says something every ten seconds. */
const SILENCE_MS = 25_000;
const LONGEST_WAIT_MS = 4000;
const TEMPORARY = ["unavailable", "too-often"];

export class RoomConnection {
  readonly connected = signal(false);
  readonly welcome = signal<Welcome | undefined>(undefined);
  readonly lobby = signal<LobbyView | undefined>(undefined);
  readonly waiting = signal<string | undefined>(undefined);
  readonly next = signal<RoomView["next"]>(undefined);
  readonly requests = signal<SeatRequest[]>([]);
  readonly removable = signal<RoomPlayer[]>([]);
  readonly reaction = signal<Reaction | undefined>(undefined);
  /** Why there is no coming back. */
  readonly ended = signal<Refusal | undefined>(undefined);
  private socket: WebSocket | undefined;
  private readonly retry = retrying(() => this.connect(), LONGEST_WAIT_MS);
  private readonly unanswered = new Map<number, (accepted: boolean) => void>();
  private sent = 0;
  private step = 0;
  private silenceTimer = 0;
  private reactions: number | undefined;
  private recorded = "";
  /** Resolves with whether the last result that the room sent is stored. */
  resultStored = Promise.resolve(true);

  constructor(
    readonly seat: Seat,
    private readonly show: (match: Match | undefined) => void,
  ) {
    document.addEventListener("visibilitychange", this.onVisibility);
    this.connect();
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.onVisibility);
    this.disconnect();
  }

  /** Resolves with whether the room accepted it. */
  send(action: RoomSocket["action"]): Promise<boolean> {
    if (!this.connected.value) {
      tell(t("Not connected to the table. Trying again…"));
      return Promise.resolve(false);
    }
    const id = this.sent++;
    this.socket?.send(JSON.stringify({ ...action, id }));
    return new Promise((resolve) => this.unanswered.set(id, resolve));
  }

  move(move: string): Promise<boolean> {
    return this.send({ do: "move", step: this.step, move });
  }

  /** Out of sight is away, so that a bot can stand in. */
  private onVisibility = (): void => (document.hidden ? this.disconnect() : this.connect());

  private disconnect(): void {
    clearTimeout(this.silenceTimer);
    this.retry.cancel();
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.connected.value = false;
    for (const answer of this.unanswered.values()) answer(false);
    this.unanswered.clear();
  }

  private onLost = (): void => {
    this.disconnect();
    if (!this.ended.value) this.retry.later();
  };

  private connect(): void {
    this.disconnect();
    if (this.ended.value) return;
    const { code, token } = this.seat;
    const server = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${server}/api/tables/socket?language=${language}`);
    this.socket = socket;
    this.silenceTimer = window.setTimeout(this.onLost, SILENCE_MS);
    socket.onopen = () =>
      socket.send(JSON.stringify({ version: VERSION, code, token } satisfies Hello));
    socket.onclose = this.onLost;
    socket.onmessage = ({ data }) => {
      clearTimeout(this.silenceTimer);
      this.silenceTimer = window.setTimeout(this.onLost, SILENCE_MS);
      this.receive(JSON.parse(data));
    };
  }

  private receive(message: RoomSocket["message"]): void {
    if ("outcome" in message && message.outcome && message.outcome.id !== this.recorded)
      this.resultStored = this.record(message.outcome);
    if ("step" in message) this.update(message);
    else if ("welcome" in message) this.welcome.value = message.welcome;
    else if ("answers" in message) this.answer(message);
    else if (message.last && !TEMPORARY.includes(message.error.code))
      this.ended.value = message.error;
    else tell(message.error.message);
  }

  private answer({ answers, error }: ActionAnswer): void {
    if (error) tell(error.message);
    if (answers === null) return;
    this.unanswered.get(answers)?.(!error);
    this.unanswered.delete(answers);
  }

  private update(view: RoomView): void {
    const { step, lobby, match, reaction } = view;
    this.retry.succeeded();
    this.connected.value = true;
    this.step = step;
    this.lobby.value = lobby;
    this.waiting.value = view.waiting;
    this.next.value = view.next;
    this.requests.value = view.requests ?? [];
    this.removable.value = view.removable ?? [];
    this.show(match);
    if (reaction && reaction.count > (this.reactions ?? Infinity)) this.reaction.value = reaction;
    this.reactions = reaction?.count ?? 0;
  }

  private async record(outcome: Outcome): Promise<boolean> {
    this.recorded = outcome.id;
    try {
      await withProfile(async (profile) => {
        const { change } = await recording(profile, this.seat.game, { outcome });
        await commit(change);
      });
      return true;
    } catch (error) {
      this.recorded = "";
      report(error);
      return false;
    }
  }
}
