/** The best possible score. Its line is there from the start, so the answer moves nothing. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { runTask } from "../../engine/ask.ts";
import { figure, t } from "../../engine/i18n.ts";
import type { BestScoreReply, View } from "../../engine/protocol.ts";

/** The last answer, which outlasts an undo. */
const found = signal<{ deal: string; best: BestScoreReply } | null>(null);

const UNKNOWN: BestScoreReply = { score: null, unwinnable: false };

function inWords({ score, unwinnable }: BestScoreReply, view: View): string {
  if (unwinnable) return t("This deal can't be won.");
  if (score === null) return t("Best possible: unknown");
  const blanks = { score: figure(score) };
  if (view.end?.best === "untimed") return t("Best possible, untimed: {score}", blanks);
  // In TriPeaks it is the best among wins, which a lost deal can pass.
  if (view.score > score) return t("Best possible win: {score}", blanks);
  return view.score === score ? t("The best possible score!") : t("Best possible: {score}", blanks);
}

export function BestScore({ view, save }: { view: View; save: string | undefined }) {
  const best = found.value?.deal === view.id ? found.value.best : undefined;
  useLayoutEffect(() => {
    if (best || !save) return;
    const wanted = new AbortController();
    // The card is of use without this, so a failure is no reason for a warning.
    void runTask("bestScore", { save }, { signal: wanted.signal, progress: () => {} })
      .catch(() => UNKNOWN)
      .then((reply) => {
        if (reply) found.value = { deal: view.id, best: reply };
      });
    return () => wanted.abort();
  }, [view.id]);
  return (
    <p class="best-score" aria-busy={!best}>
      {best ? inWords(best, view) : t("Best possible: …")}
    </p>
  );
}
