/** One player at the table: their face, the backs of their cards, their name and their tricks. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sign } from "../../board/art/faces.ts";
import { figure, tn } from "../../engine/i18n.ts";
import type { Reaction, SeatView } from "../../engine/protocol.ts";
import { INK, portrait } from "./portraits.ts";

function Portrait({ face }: { face: number }) {
  return useMemo(
    () => (
      <svg viewBox="0 0 64 64" stroke={INK} stroke-width="0.8" aria-hidden="true" data-face={face}>
        {portrait(face).map(([colour, path, width], index) =>
          width ? (
            <path key={index} d={path} fill="none" stroke={colour} stroke-width={width} />
          ) : (
            <path key={index} d={path} fill={colour} />
          ),
        )}
      </svg>
    ),
    [face],
  );
}

/** A suit or a card, as a tiny card. */
export function Token({ name, label }: { name: string; label?: string }) {
  const [suit, rank] = [name.slice(-1), name.slice(0, -1)];
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (holder.current) holder.current.innerHTML = sign(suit);
  }, [suit]);
  return (
    <span
      class={`token suit-${suit}`}
      ref={holder}
      data-rank={rank}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}

const backs = (count: number) =>
  Array.from({ length: count }, (_, index) => <i key={index} style={{ "--nth": index }} />);

interface SeatProps {
  view: SeatView;
  seat: number;
  reaction?: Reaction;
}

export function Seat({ view, seat, reaction }: SeatProps) {
  const { name, note, role, face, score, standing, bags, turn, held, tricks, took } = view;
  return (
    <div class="player" data-seat={seat} data-turn={turn || undefined}>
      <div class="person">
        <Portrait face={face} />
        <span class="fan" style={{ "--held": held }}>
          {backs(seat ? held : 0)}
        </span>
      </div>
      <div class="plate">
        <span class="who">
          <bdi>{name}</bdi>
          <strong data-score={seat ? undefined : score}>{figure(score)}</strong>
        </span>
        <small>
          {role && <em>{role}</em>} {note}
        </small>
        <span class="so-far">
          <span>{standing}</span> {bags && <small>{bags}</small>}
        </span>
      </div>
      <div class="tricks-won">
        <span class="won-pile" role="img" aria-label={tn("{n} trick", "{n} tricks", tricks)}>
          {backs(tricks)}
          {tricks > 0 && <b>{tricks}</b>}
        </span>
        {took.map(([card, label]) => (
          <Token key={card} name={card} label={label} />
        ))}
      </div>
      {reaction?.seat === seat && (
        <span class="bubble" key={reaction.count} role="status">
          {reaction.words}
        </span>
      )}
    </div>
  );
}
