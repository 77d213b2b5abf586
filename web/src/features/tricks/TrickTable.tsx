/** Four seats, the trick between them and the player's hand: with friends or with bots alike. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import { bounce } from "../../board/bounce.ts";
import { t } from "../../engine/i18n.ts";
import type { Match, Reaction } from "../../engine/protocol.ts";
import { Button, figure } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { pace } from "../../ui/look.ts";
import { Panel } from "../game/Panels.tsx";
import { Hand } from "./hand.ts";
import type { Playback } from "./playback.ts";
import { LastTrick, ScoreSheet, Scores } from "./ScoreSheet.tsx";
import { TrickBoard } from "./trickBoard.ts";

const BOUNCING_CARDS = [..."AKQJT"].flatMap((rank) => [..."SHCD"].map((suit) => rank + suit));

interface TrickTableProps {
  playback: Playback;
  send(move: string): Promise<boolean>;
  /** The buttons of a game that is over. */
  again: ComponentChildren;
  /** Stands above them. */
  note?: string;
  reaction?: Reaction;
  /** Further buttons beside the table. */
  children?: ComponentChildren;
}

function Nameplate({ match, seat, reaction }: { match: Match; seat: number; reaction?: Reaction }) {
  const { name, note, role, score = 0, standing, turn } = match.seats[seat] ?? {};
  return (
    <div class="plate" data-seat={seat} data-turn={turn || undefined}>
      <bdi>{name}</bdi>
      {note && <small>{note}</small>}
      {role && <span class="role">{role}</span>}
      <span class="standing">
        <strong data-score={seat ? undefined : score}>{figure(score)}</strong>
        <span>{standing}</span>
      </span>
      {reaction?.seat === seat && (
        <span class="bubble" key={reaction.count} role="status">
          {reaction.words}
        </span>
      )}
    </div>
  );
}

/** The cards bounce for a win that is seen happening, and not again after a reload. */
function useBounce(match: Match | undefined): boolean {
  const bouncing = useSignal(false);
  const was = useRef(match?.phase);
  useLayoutEffect(() => {
    const fresh = was.current === "playing";
    was.current = match?.phase;
    if (!fresh || match?.status !== "won" || !pace.value) return undefined;
    const width = Math.min(110, innerWidth / 6.5);
    const box = { x: (innerWidth - width) / 2, y: innerHeight * 0.6, width, height: width * 1.4 };
    bouncing.value = true;
    return bounce(
      BOUNCING_CARDS.map((card) => ({ card, box })),
      0,
      () => {
        bouncing.value = false;
      },
    );
  }, [match?.phase]);
  return bouncing.value;
}

export function TrickTable({ playback, send, again, note, reaction, children }: TrickTableProps) {
  const table = useRef<HTMLDivElement>(null);
  const cards = useRef<HTMLDivElement>(null);
  const hand = useSignal<Hand | null>(null);
  const frame = playback.frame.value;
  const chosen = hand.value?.chosen.value ?? [];
  const bouncing = useBounce(frame?.match);
  useLayoutEffect(() => {
    if (!table.current || !cards.current) return undefined;
    const made = new Hand(new TrickBoard(cards.current, table.current), playback, send);
    hand.value = made;
    commands.value = {
      ...commands.value,
      digit: (index) => made.digit(index),
      draw: () => made.pressOnly(),
    };
    return () => made.board.close();
  }, []);
  useLayoutEffect(() => {
    if (hand.value && frame && !frame.match.choose && chosen.length) hand.value.chosen.value = [];
    if (frame) hand.value?.board.show(frame, chosen);
  }, [frame, chosen, hand.value]);
  if (!frame) return null;

  const { match } = frame;
  const { phase, buttons, choose = 0, prompt, remark } = match;
  const ended = phase === "scored" || phase === "over";
  const offers = buttons.map(([move, label]) => (
    <Button
      key={move}
      label={label}
      pad={buttons.length === 1 ? "X" : undefined}
      primary={buttons.length === 1}
      first={ended}
      dim={chosen.length < choose}
      onClick={() => hand.value?.press(move)}
    />
  ));
  const busy = hand.value?.busy.value || playback.playing.value;
  return (
    <main class="trick-table" ref={table} data-phase={phase} data-busy={String(busy)}>
      {[2, 1, 3, 0].map((seat) => (
        <Nameplate key={seat} match={match} seat={seat} reaction={reaction} />
      ))}
      <div class="middle">{!ended && offers.length > 0 && <div class="offers">{offers}</div>}</div>
      <p class="prompt">
        {!ended && prompt}
        {match.passed && <small>{match.passed}</small>}
      </p>
      <div class="hand" />
      <div class="board trick-cards" ref={cards}>
        <fieldset data-pile="trick" aria-label={t("The trick")} />
        <fieldset data-pile="hand" aria-label={t("Your hand")} />
      </div>
      <div class="actions">
        <Button
          icon="undo"
          label={t("Last trick")}
          dim={!match.last}
          onClick={() => openDialog(<LastTrick match={match} />)}
        />
        <Button
          icon="tally"
          label={t("Scores")}
          onClick={() => openDialog(<Scores match={match} />)}
        />
        {children}
      </div>
      {ended && !bouncing && (
        <Panel key={match.title + phase} title={prompt} place="end over scored">
          {remark && <p class="remark">{remark}</p>}
          <ScoreSheet sheet={match.sheet} latest />
          {note && (
            <p class="note" role="status">
              {note}
            </p>
          )}
          <div class="buttons">{phase === "over" ? again : offers}</div>
        </Panel>
      )}
    </main>
  );
}
