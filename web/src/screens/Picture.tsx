/** A deal of a game in miniature, sized by the style sheet. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { face } from "../art/faces.ts";
import type { GameInfo } from "../core/catalog.ts";

export function Picture({ game }: { game: GameInfo }) {
  const holder = useRef<HTMLSpanElement>(null);
  const most = (axis: 0 | 1) => Math.max(...game.picture.map((card) => card[axis]));
  useLayoutEffect(() => {
    for (const [x, y, name] of game.picture) {
      const card = document.createElement("span");
      const back = document.createElement("span");
      back.className = "back";
      card.className = name ? "card" : "card down";
      card.style.setProperty("--x", String(x - most(0) / 2));
      card.style.setProperty("--y", String(y / most(1)));
      card.append(name ? face(name, "small") : back);
      holder.current?.append(card);
    }
  }, []);
  return <span class="picture" ref={holder} aria-hidden="true" style={{ "--rows": most(1) }} />;
}
