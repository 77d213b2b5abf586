/** A course's scorecard: each hole's score beside the best possible. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { runTask } from "../../engine/ask.ts";
import { figure, t } from "../../engine/i18n.ts";
import type { CourseView } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialogs, Dialog } from "../../ui/dialogs.tsx";
import { report } from "../../ui/notices.ts";
import type { DealQueue } from "../game/dealQueue.ts";
import { giveUpCourse } from "./actions.ts";

/** The answers so far, which outlast one hole's card. */
const found = signal({ course: "", best: [] as number[] });

/** The best possible of each hole that is over, as far as it has been worked out. */
function useBestPossible({ id, scores }: CourseView, save: string | undefined): number[] {
  const known = found.value.course === id ? found.value.best : [];
  useLayoutEffect(() => {
    if (!save || known.length >= scores.length) return;
    const wanted = new AbortController();
    const how = { signal: wanted.signal, progress: () => {} };
    runTask("bestPossible", { save, known: known.length }, how).then((reply) => {
      if (reply) found.value = { course: id, best: [...known, ...reply.best] };
    }, report);
    return () => wanted.abort();
  }, [id, scores.length]);
  return known.slice(0, scores.length);
}

export function Scorecard({ course, save }: { course: CourseView; save: string | undefined }) {
  const { scores, total } = course;
  const best = useBestPossible(course, save);
  const holes = Array.from({ length: course.holes }, (_, index) => index);
  const pending = best.length < scores.length;
  const cell = (values: number[], index: number) => {
    const value = values[index];
    return value !== undefined ? figure(value) : index < scores.length && "…";
  };
  return (
    <table class="scorecard" aria-label={t("Scorecard")} aria-busy={pending}>
      <thead>
        <tr>
          <th scope="row">{t("Hole")}</th>
          {holes.map((index) => (
            <th key={index} scope="col" aria-current={index + 1 === course.hole || undefined}>
              {index + 1}
            </th>
          ))}
          <th scope="col">{t("Total")}</th>
        </tr>
      </thead>
      <tbody>
        <tr class="yours">
          <th scope="row">{t("You")}</th>
          {holes.map((index) => (
            <td
              key={index}
              class={index < best.length && best[index] === scores[index] ? "matched" : undefined}
            >
              {cell(scores, index)}
            </td>
          ))}
          <td>{figure(total)}</td>
        </tr>
        <tr>
          <th scope="row">{t("Best possible")}</th>
          {holes.map((index) => (
            <td key={index}>{cell(best, index)}</td>
          ))}
          <td>{pending ? "…" : figure(best.reduce((sum, one) => sum + one, 0))}</td>
        </tr>
      </tbody>
    </table>
  );
}

export function ScorecardDialog({ deal }: { deal: DealQueue }) {
  const course = deal.view.value?.course;
  const giveUp = () => {
    closeDialogs();
    void giveUpCourse(deal);
  };
  return (
    <Dialog title={t("Scorecard")} small>
      {course && <Scorecard course={course} save={deal.save} />}
      <p class="note">
        {t(
          "A hole counts the cards left in the columns or, once they are cleared, minus the cards left in the stock.",
        )}{" "}
        {course?.standing}
      </p>
      {course?.inProgress && (
        <div class="buttons">
          <Button label={t("Give up the course")} onClick={giveUp} />
        </div>
      )}
    </Dialog>
  );
}
