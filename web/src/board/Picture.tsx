/** Cards in miniature, sized by the style sheet. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Miniature, SpreadPile, Table } from "../engine/protocol.ts";
import { face } from "./art/faces.ts";

function miniature(name: string | null): HTMLElement {
  const [card, back] = [document.createElement("span"), document.createElement("span")];
  back.className = "back";
  card.className = name ? "card" : "card down";
  card.append(name ? face(name, "small") : back);
  return card;
}

export function Emblem({ cards }: { cards: string[] }) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(...cards.map(miniature)), []);
  return <span class="emblem-cards" ref={holder} aria-hidden="true" />;
}

/** `whole` is the table that the cards are left of, so that they keep their places in it. */
export function Picture({
  cards,
  whole,
}: {
  cards: Miniature;
  whole?: Pick<Table, "columns" | "rows">;
}) {
  const holder = useRef<HTMLSpanElement>(null);
  const most = (axis: 0 | 1) => Math.max(...cards.map((card) => card[axis]));
  const [right, bottom] = whole ? [whole.columns - 1, whole.rows - 1] : [most(0), most(1)];
  useLayoutEffect(() => {
    const placed = cards.map(([x, y, name]) => {
      const card = miniature(name);
      // Under another card, only the tip of its picture would show.
      if (cards.some((other) => Math.abs(other[0] - x) < 1 && other[1] === y + 1))
        card.querySelector(".emblem, .portrait")?.remove();
      card.style.setProperty("--x", String(x - right / 2));
      card.style.setProperty("--y", String(y / (bottom || 1)));
      return card;
    });
    holder.current?.replaceChildren(...placed);
  }, [cards]);
  return (
    <span
      class="picture"
      ref={holder}
      aria-hidden="true"
      style={{ "--rows": bottom, "--columns": right + 1 }}
    />
  );
}

/** A pile, spread out from its top card. */
export function Strip({ name, cards, label }: SpreadPile) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(...cards.map(miniature)), [cards]);
  return (
    <p class="strip">
      {name}
      <span ref={holder} role="img" aria-label={label} />
    </p>
  );
}
