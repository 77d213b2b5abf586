/** The socket to a table with friends. It comes back by itself, and always gets the whole table. */
import { signal } from "@preact/signals";
import type { Match, Opaque, Refusal, Value } from "../../engine/protocol.ts";
import { retrying } from "../../engine/retry.ts";
import { commit } from "../../storage/db.ts";
import { heldResults, recording, withProfile } from "../../storage/profile.ts";
import type { Seat } from "../../storage/schema.ts";
import { report, tell } from "../../ui/notices.ts";

const VERSION = 2;
/** The server says something every ten seconds. */
const SILENCE_MS = 25_000;
const LONGEST_WAIT_MS = 4000;
const PASSING = ["unavailable", "too-often"];

export interface Lobby {
  you: number;
  seats: { name: string; note: string }[];
  options: Record<string, Value>;
  /** Whether this player may start, set the options and move others. */
  manages: boolean;
  note: string;
}

export interface Player {
  player: number;
  name: string;
}

export interface SeatRequest extends Player {
  text: string;
  seats: [seat: number, label: string][];
}

export interface Reaction {
  count: number;
  seat: number | null;
  words: string;
}

interface Message {
  welcome?: { link: string; note: string; reactions: string[] };
  step?: number;
  lobby?: Lobby;
  match?: Match;
  /** Why this player has no seat yet. */
  waiting?: string;
  /** Where the table has got to, while this player still has the last game's scores. */
  next?: "lobby" | "game";
  requests?: SeatRequest[];
  removable?: Player[];
  reaction?: Reaction;
  outcome?: Opaque & { id: string };
  answers?: number | null;
  error?: Refusal;
  last?: boolean;
}

export class Line {
  readonly connected = signal(false);
  readonly welcome = signal<Message["welcome"]>(undefined);
  readonly lobby = signal<Lobby | undefined>(undefined);
  readonly waiting = signal<string | undefined>(undefined);
  readonly next = signal<Message["next"]>(undefined);
  readonly requests = signal<SeatRequest[]>([]);
  readonly removable = signal<Player[]>([]);
  readonly reaction = signal<Reaction | undefined>(undefined);
  /** Why there is no coming back. */
  readonly ended = signal<Refusal | undefined>(undefined);
  private socket: WebSocket | undefined;
  private readonly retry = retrying(() => this.connect(), LONGEST_WAIT_MS);
  private readonly unanswered = new Map<number, (accepted: boolean) => void>();
  private sent = 0;
  private step = 0;
  private silence = 0;
  private reactions: number | undefined;
  private recorded = "";
  /** Resolves with whether the last result that the table sent is stored. */
  resultStored = Promise.resolve(true);

  constructor(
    readonly seat: Seat,
    private readonly show: (match: Match | undefined) => void,
  ) {
    document.addEventListener("visibilitychange", this.follow);
    this.connect();
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.follow);
    this.hangUp();
  }

  /** Resolves with whether the table accepted it. */
  send(action: string, fields: object = {}): Promise<boolean> {
    if (!this.connected.value) {
      tell("Not connected to the table. Trying again…");
      return Promise.resolve(false);
    }
    const id = this.sent++;
    this.socket?.send(JSON.stringify({ do: action, id, step: this.step, ...fields }));
    return new Promise((resolve) => this.unanswered.set(id, resolve));
  }

  /** Out of sight is away, so that a bot can stand in. */
  private follow = (): void => (document.hidden ? this.hangUp() : this.connect());

  private hangUp(): void {
    clearTimeout(this.silence);
    this.retry.cancel();
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.connected.value = false;
    for (const answer of this.unanswered.values()) answer(false);
    this.unanswered.clear();
  }

  private lost = (): void => {
    this.hangUp();
    if (!this.ended.value) this.retry.later();
  };

  private connect(): void {
    this.hangUp();
    if (this.ended.value) return;
    const { code, token } = this.seat;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/socket`);
    this.socket = socket;
    this.silence = window.setTimeout(this.lost, SILENCE_MS);
    socket.onopen = () => socket.send(JSON.stringify({ version: VERSION, code, token }));
    socket.onclose = this.lost;
    socket.onmessage = ({ data }) => {
      clearTimeout(this.silence);
      this.silence = window.setTimeout(this.lost, SILENCE_MS);
      this.hear(JSON.parse(data));
    };
  }

  private hear(message: Message): void {
    const { welcome, step, lobby, match, reaction, outcome, answers, error, last } = message;
    if (outcome && outcome.id !== this.recorded) this.resultStored = this.record(outcome);
    if (welcome) this.welcome.value = welcome;
    if (error && last && !PASSING.includes(error.code)) this.ended.value = error;
    else if (error) tell(error.message);
    if (typeof answers === "number") {
      this.unanswered.get(answers)?.(!error);
      this.unanswered.delete(answers);
    }
    if (step === undefined) return;
    this.retry.succeeded();
    this.connected.value = true;
    this.step = step;
    this.lobby.value = lobby;
    this.waiting.value = message.waiting;
    this.next.value = message.next;
    this.requests.value = message.requests ?? [];
    this.removable.value = message.removable ?? [];
    this.show(match);
    if (reaction && reaction.count > (this.reactions ?? Infinity)) this.reaction.value = reaction;
    this.reactions = reaction?.count ?? 0;
  }

  private async record(outcome: Opaque & { id: string }): Promise<boolean> {
    this.recorded = outcome.id;
    try {
      await withProfile(async (profile) => {
        if ((await heldResults([outcome.id])).length) return;
        const { change } = await recording(profile, this.seat.game, { id: outcome.id, outcome });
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
