/** The verdict and the moves to make. Stepping through them changes only the picture. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../engine/i18n.ts";
import type { SolverAdvice } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { announce, report } from "../../ui/notices.ts";
import { Face } from "./Cards.tsx";
import type { Solver } from "./solver.ts";

export function stepBy(solver: Solver, steps: number): void {
  const moves = solver.advice.value?.moves ?? [];
  solver.stepTo(solver.step.value + steps);
  announce(moves[solver.step.value]?.words ?? "");
}

function Moves({ solver, advice }: { solver: Solver; advice: SolverAdvice }) {
  const [list, step] = [useRef<HTMLOListElement>(null), solver.step.value];
  useLayoutEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [step]);
  return (
    <div class="advised">
      <Button icon="left" label={t("Previous move")} bare onClick={() => stepBy(solver, -1)} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls */}
      <ol ref={list} tabIndex={0} aria-label={t("Moves to play")}>
        {advice.moves.map(({ face, words, tableau }, index) => (
          <li
            key={index}
            class={tableau.length ? "in-words" : face ? "play" : "draw"}
            data-made={index < step || undefined}
            aria-current={index === step ? "step" : undefined}
          >
            {face && !tableau.length ? <Face face={face} /> : words}
          </li>
        ))}
      </ol>
      <Button icon="right" label={t("Next move")} pad="X" bare onClick={() => stepBy(solver, 1)} />
    </div>
  );
}

export function Advice({ solver }: { solver: Solver }) {
  const [advice, failure] = [solver.advice.value, solver.failure.value];
  if (failure)
    return (
      <section class="advice">
        <p role="alert">{failure}</p>
        <Button label={t("Try again")} onClick={() => solver.change({}).catch(report)} />
      </section>
    );
  if (!advice)
    return (
      <section class="advice" aria-busy="true">
        <p>{t("Thinking…")}</p>
        <progress aria-label={t("Thinking…")} />
      </section>
    );
  return (
    <section class="advice" data-tone={advice.tone}>
      <p>
        <strong>{advice.verdict}</strong> {advice.say}
      </p>
      {advice.restart ? (
        <Button
          icon="restart"
          label={t("Restart")}
          primary
          onClick={() => solver.change({ action: "restart" }).catch(report)}
        />
      ) : (
        advice.moves.length > 0 && <Moves solver={solver} advice={advice} />
      )}
    </section>
  );
}
