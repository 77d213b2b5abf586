/** Four seats, the trick between them and the player's hand: with friends or with bots alike. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import { bounce } from "../../board/bounce.ts";
import { t } from "../../engine/i18n.ts";
import type { Match, Reaction } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { pace } from "../../ui/look.ts";
import { Panel } from "../game/Panels.tsx";
import { Corners } from "./Corners.tsx";
import { Hand } from "./hand.ts";
import type { Playback } from "./playback.ts";
import { LastTrick, ScoreSheet, Scores } from "./ScoreSheet.tsx";
import { Seat } from "./Seat.tsx";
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
  /** The reason takes the place of the prompt, and the move is marked. */
  hint?: { move: string; reason: string };
  /** Further buttons beside the table. */
  children?: ComponentChildren;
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

interface PromptProps {
  match: Match;
  hand: Hand | null;
  playingRest: boolean;
  reason?: string;
}

function Prompt({ match, hand, playingRest, reason }: PromptProps) {
  if (hand?.typed.first.value) return <p class="prompt">{t("Add a digit for 10 to 13.")}</p>;
  if (playingRest) return <p class="prompt">{t("Playing the rest…")}</p>;
  // The offer stays under a hint: that no choice matters is the best reason for any card.
  if (match.rest && match.hand.length > 1)
    return (
      <p class="prompt long rest">
        {match.rest.reason}
        <Button label={t("Play the rest")} pad="X" primary onClick={() => hand?.playRest()} />
      </p>
    );
  if (reason) return <p class="prompt long reason">{reason}</p>;
  return (
    <p class="prompt">
      {match.prompt}
      {match.passed && <small>{match.passed}</small>}
    </p>
  );
}

export function TrickTable(props: TrickTableProps) {
  const { playback, send, again, note, reaction, children } = props;
  const table = useRef<HTMLDivElement>(null);
  const cards = useRef<HTMLDivElement>(null);
  const hand = useSignal<Hand | null>(null);
  const frame = playback.frame.value;
  const chosen = hand.value?.chosen.value ?? [];
  // A hinted pass is chosen for the player. Once they change it, its marks and reason would mislead.
  const changed =
    frame?.match.choose && props.hint?.move.split(" ").some((card) => !chosen.includes(card));
  const hint = changed ? undefined : props.hint;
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
    return () => made.close();
  }, []);
  useLayoutEffect(() => {
    if (hand.value && props.hint && frame?.match.choose)
      hand.value.chosen.value = props.hint.move.split(" ");
  }, [props.hint]);
  useLayoutEffect(() => {
    if (!hand.value || !frame) return;
    if (!frame.match.choose && chosen.length) hand.value.chosen.value = [];
    if (!frame.match.digits) hand.value.typed.cancel();
    hand.value.board.show(frame, { chosen, hinted: hint?.move.split(" ") ?? [] });
  }, [frame, chosen, hand.value, hint?.move]);
  const [sending, playingRest] = [hand.value?.busy.value, playback.playingRest.value];
  useLayoutEffect(() => void hand.value?.playOn(), [frame, sending, playingRest]);
  if (!frame) return null;

  const { match } = frame;
  const { phase, buttons, choose = 0, prompt, remark } = match;
  const ended = phase === "scored" || phase === "over";
  const marked = hand.value?.typed.first.value || hint?.move;
  const offers = buttons.map(([move, label]) => (
    <Button
      key={move}
      label={label}
      pad={buttons.length === 1 ? "X" : undefined}
      primary={buttons.length === 1 || move === marked}
      first={ended}
      dim={chosen.length < choose}
      onClick={() => hand.value?.press(move)}
    />
  ));
  const busy = sending || playback.playing.value;
  return (
    <main class="trick-table" ref={table} data-phase={phase} data-busy={String(busy)}>
      <div class="tabletop" />
      <Corners match={match} />
      {match.seats.map((view, seat) => (
        <Seat key={seat} view={view} seat={seat} reaction={reaction} />
      ))}
      <div class="middle">
        {!ended && offers.length > 0 && (
          <div class={match.digits ? "offers bids" : "offers"}>{offers}</div>
        )}
      </div>
      {!ended && (
        <Prompt match={match} hand={hand.value} playingRest={playingRest} reason={hint?.reason} />
      )}
      <div class="hand" />
      <div class="board trick-cards" ref={cards}>
        <fieldset data-pile="trick" aria-label={t("The trick")} />
        <fieldset data-pile="hand" aria-label={t("Your hand")} />
      </div>
      <div class="actions">
        <Button
          icon="eye"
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
