/** The words that guide a first deal. They keep off the cards, and give way to a toast. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Box } from "../../board/layout.ts";
import { announce, toast } from "../../ui/notices.ts";
import type { DealQueue } from "./dealQueue.ts";
import { placeClear, uncoverTopBar } from "./placeClear.ts";
import "../../styles/guide.css";

/** For words that ask for no move. */
const SHOWN_MS = 15_000;
/** In pixels of distance. These words have to be noticed, so they shrink later than a toast. */
const SHRINKING_COST = 1000;

interface Place {
  cards(): Box[];
  nearTo: string;
}

function Words({ say, cards, nearTo }: Place & { say: string }) {
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    let frame = 0;
    // In the next frame, by when the cards have their places too.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        if (!words.current) return;
        placeClear(words.current, cards(), nearTo, SHRINKING_COST);
        words.current.classList.add("placed");
      });
    });
    observer.observe(document.querySelector(".table .board") ?? document.body);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      uncoverTopBar();
    };
  }, [cards]);
  return (
    <p class="guide" role="note" ref={words}>
      {say}
    </p>
  );
}

export function Guide({ deal, ...place }: Place & { deal: DealQueue }) {
  const { say, point = [] } = deal.guide.value ?? {};
  const gone = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (!say || gone.value === say) return undefined;
    // After what is said of the deal or the move.
    queueMicrotask(() => announce(say));
    if (point.length) return undefined;
    const timer = setTimeout(() => {
      gone.value = say;
    }, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [say]);
  return say && gone.value !== say && !toast.value ? (
    <Words key={say} say={say} {...place} />
  ) : null;
}
