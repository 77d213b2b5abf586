/** The review's words: about the whole deal, and about the step that is shown. */

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../engine/i18n.ts";
import { Button, Facts } from "../../ui/controls.tsx";
import type { Playback } from "./playback.ts";
import type { Study } from "./study.ts";

/** The most important first, since a small screen shows only the start. */
function sentences({ review, graph, note }: Study): string[] {
  const { stars = [], findings = [], kept = null } = review.value ?? {};
  const summary = graph.value?.summary;
  // The summary takes the verdict's place. Where nothing could win, it says all there is to say.
  const [verdict, ...details] = summary
    ? [summary, ...(kept === null ? [] : findings.slice(1))]
    : findings;
  const [earned, ...missed] = stars;
  const all = [earned, verdict, ...missed, ...details].filter((one) => one !== undefined);
  const [first = t("Looking at every card…"), ...rest] = all;
  return note ? [first, note, ...rest] : [first, ...rest];
}

function Progress({ study }: { study: Study }) {
  const { review, graph, recap, best, failure, progress } = study;
  if (best.value || failure.value) return null;
  const graphing = recap.hasGraph && !graph.value?.summary;
  const next = graphing ? t("Weighing your moves…") : t("Working out the best possible…");
  return <progress value={progress} aria-label={review.value ? next : t("Solving…")} />;
}

export function Summary({ study }: { study: Study }) {
  const [first, ...rest] = sentences(study);
  const [best, failure] = [study.best.value, study.failure.value];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls
    <section class="summary" tabIndex={0} aria-label={t("This deal")}>
      {failure && (
        <p class="failed" role="alert">
          {failure} <Button label={t("Try again")} onClick={() => study.work()} />
        </p>
      )}
      <p aria-live="polite">
        <strong>{first}</strong> <span>{rest.join(" ")}</span>
      </p>
      {best && best.facts.length > 0 && <Facts facts={best.facts} />}
      {best?.note && <p class="note">{best.note}</p>}
      {study.recap.hasGraph && (
        <p class="note">{t("The graph's chance uses only the cards that you could see.")}</p>
      )}
      {study.recap.hidesCards && study.recap.hasSolver && (
        <p class="note">{t("The solver saw the hidden cards, which you could not.")}</p>
      )}
      <Progress study={study} />
    </section>
  );
}

export function StepWords({ playback, study }: { playback: Playback; study?: Study }) {
  const [at, shown, advice] = [playback.at.value, playback.shown.value, study?.advice.value];
  useLayoutEffect(() => playback.ring(advice?.point ?? []), [advice, shown]);
  const effect = study?.tab.value === "own" ? study.graph.value?.steps[at]?.say : "";
  const winNote = study?.winNote.value.at === at ? study.winNote.value.text : "";
  const facts = (study?.tab.value === "best" && study.best.value?.facts) || [];
  const remark = study?.findingWin.value ? t("Looking for a win from here…") : winNote;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls
    <section class="step" tabIndex={0} aria-label={t("This move")}>
      <p>
        <b class={shown?.point && "step-key next"}>{shown?.say ?? "…"}</b> {effect}
      </p>
      {remark ? (
        <p>{remark}</p>
      ) : (
        advice?.say && (
          <p
            class={advice.point.length ? "step-key suggestion" : "agrees"}
            data-better={advice.better}
          >
            {advice.say}
          </p>
        )
      )}
      {facts.length > 0 && <Facts facts={facts} />}
    </section>
  );
}
