/** A deal's three goals: beside the cards during play, and as large stars on the end card. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { sparkle } from "../../board/effects.ts";
import { sounds } from "../../board/sound.ts";
import { t } from "../../engine/i18n.ts";
import type { GoalView, View } from "../../engine/protocol.ts";
import { afterFrame } from "../../ui/frames.ts";
import { pace } from "../../ui/look.ts";
import { Star } from "../../ui/Stars.tsx";

function Progress({ goal: { state, done, needed } }: { goal: GoalView }) {
  if (state === "met") return <small>{t("Met")}</small>;
  if (state === "impossible") return <small>{t("Not possible")}</small>;
  return <small>{t("{done} of {needed}", { done, needed })}</small>;
}

function celebrate(goal: HTMLElement): void {
  const star = goal.querySelector<HTMLElement>(".star");
  if (!star || !pace.value) return;
  const turn = { scale: [0.4, 2, 1], rotate: ["-72deg", "0deg", "0deg"] };
  star.animate(turn, { duration: 650 * pace.value, easing: "ease-out" });
  sparkle(star, 0, 0, 44);
}

function Goal({ goal, won }: { goal: GoalView; won: boolean }) {
  const element = useRef<HTMLLIElement>(null);
  const met = goal.state === "met";
  const wasMet = useRef(met);
  useLayoutEffect(() => {
    if (met && !wasMet.current) {
      afterFrame(() => {
        if (element.current) celebrate(element.current);
        if (!won) sounds.cheer();
      });
    }
    wasMet.current = met;
  }, [met]);
  return (
    <li ref={element} data-goal={goal.state}>
      <i class="fill">
        <i style={{ scale: `${Math.min(1, goal.done / goal.needed)} 1` }} />
      </i>
      <Star earned={met} />
      <span class="words">{goal.words}</span> <Progress goal={goal} />
    </li>
  );
}

export const Goals = ({ view }: { view: View }) => (
  <ul class="goals" aria-label={t("Goals")}>
    {view.goals.map((goal) => (
      <Goal key={`${view.id} ${goal.words}`} goal={goal} won={view.status === "won"} />
    ))}
  </ul>
);

export const GoalsReached = ({ goals }: Pick<View, "goals">) => (
  <ul class="goals-reached" aria-label={t("Goals")}>
    {goals.map(({ words, state }) => (
      <li key={words} data-goal={state}>
        <Star earned={state === "met"} />
        {words} <span class="unseen">{state === "met" ? t("Star earned") : t("Not met")}</span>
      </li>
    ))}
  </ul>
);
