/** Score, streak, clock and stock: always in sight. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { figure, t } from "../../engine/i18n.ts";
import type { View } from "../../engine/protocol.ts";
import { setting } from "../../storage/settings.ts";
import { pace } from "../../ui/look.ts";
import { type Clock, clockFace } from "../game/clock.ts";
import type { SolitaireController } from "./controller.ts";
import { heat } from "./presenter.ts";

function Figure(props: {
  id: string;
  label: string;
  hidden?: boolean;
  children: ComponentChildren;
}) {
  return (
    <div class={`figure ${props.id}`} hidden={props.hidden}>
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}

/** A number that gives a little jump when it rises. */
function Rising({ value, name }: { value: number; name: string }) {
  const element = useRef<HTMLSpanElement>(null);
  const last = useRef(value);
  useLayoutEffect(() => {
    if (value > last.current && pace.value) {
      element.current?.animate(
        { scale: [1.3, 1] },
        { duration: 260 * pace.value, easing: "ease-out" },
      );
    }
    last.current = value;
  }, [value]);
  return (
    <span ref={element} {...{ [`data-${name}`]: value }}>
      {figure(value)}
    </span>
  );
}

const Time = ({ clock }: { clock: Clock }) => (
  <span data-clock={clock.seconds.value}>{clockFace(clock.seconds.value)}</span>
);

/** With a clock, it follows what time does to the score between moves. */
function Score({ view, clock }: { view: View; clock?: Clock }) {
  const reached = view.scoreAhead.filter(([second]) => clock && second <= clock.seconds.value);
  return <Rising name="score" value={reached.at(-1)?.[1] ?? view.score} />;
}

export function Figures({ controller }: { controller: SolitaireController }) {
  const view = controller.view.value;
  const calm = setting("calm") === true;
  if (!view) return null;
  return (
    <dl class="figures">
      <Figure id="score" label={t("Score")} hidden={calm || !view.scored}>
        <Score
          view={view}
          clock={controller.replays.current.value ? undefined : controller.deal.clock}
        />
      </Figure>
      {view.figures.map(({ id, label, value }) => (
        <Figure key={id} id={id} label={label} hidden={id === "streak" && Boolean(view.course)}>
          <Rising name={id} value={value} />
          {id === "streak" && <i class="meter" style={{ "--heat": heat.value }} />}
        </Figure>
      ))}
      <Figure
        id="time"
        label={t("Time")}
        hidden={calm || controller.replays.current.value !== null}
      >
        <Time clock={controller.deal.clock} />
      </Figure>
    </dl>
  );
}
