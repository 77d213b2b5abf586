/** A panel over or beside the cards, and the one that says why a table can't open. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { go } from "../../app/route.ts";
import type { AppError } from "../../engine/errors.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { dialogs } from "../../ui/dialogs.tsx";
import { focused, focusFirst } from "../../ui/focus.ts";
import type { GameController } from "./controller.ts";

const IDLE_MS = 600;

/** Calls back once no key or controller button has been pressed for so long. */
function whenIdle(milliseconds: number, then: () => void): () => void {
  const listening = new AbortController();
  let timer = 0;
  const stop = () => {
    clearTimeout(timer);
    listening.abort();
  };
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      stop();
      then();
    }, milliseconds);
  };
  for (const type of ["keydown", "padpress"])
    addEventListener(type, wait, { signal: listening.signal });
  wait();
  return stop;
}

/** A panel takes the focus while it is shown, and hands it back to the cards. */
export function Panel(props: { title: string; place: string; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const focus = () => {
      if (dialogs.value.length || element.current?.contains(document.activeElement)) return;
      element.current?.querySelector<HTMLElement>("[data-first]")?.focus();
    };
    // An Enter meant for the cards must not press the button of a panel that came unasked.
    const stop = whenIdle(props.place.includes("end") ? IDLE_MS : 0, focus);
    return () => {
      stop();
      const byPointer = document.documentElement.dataset.input === "pointer";
      if (!byPointer) queueMicrotask(() => focused() ?? focusFirst());
    };
  }, []);
  return (
    <section class={`panel ${props.place}`} ref={element} aria-labelledby={heading}>
      <h2 id={heading}>{props.title}</h2>
      {props.children}
    </section>
  );
}

export function Problem({
  controller,
  problem,
}: {
  controller: GameController;
  problem: AppError;
}) {
  const aboutLink = ["bad-input", "needs-solver", "too-large"].includes(problem.code);
  const plainDeal = controller.plainDeal.value;
  return (
    <Panel title={aboutLink ? t("That link doesn't work") : t("The table can't open")} place="over">
      <p role="alert">{problem.message}</p>
      <div class="buttons">
        <Button label={t("Home")} onClick={() => go("/")} />
        {problem.about === "save" && (
          <Button label={t("Set it aside")} onClick={() => controller.setAside()} />
        )}
        {aboutLink && plainDeal ? (
          <Button label={t("Play just the deal")} primary first onClick={() => go(plainDeal)} />
        ) : aboutLink && "level" in controller.wanted.link ? (
          <Button label={t("Map")} primary first onClick={() => go("/journey")} />
        ) : aboutLink ? (
          <Button
            label={t("Open {game}", { game: t(controller.game.name) })}
            primary
            first
            onClick={() => controller.open({ link: {}, play: false })}
          />
        ) : (
          <Button
            label={problem.code === "reload" ? t("Reload") : t("Try again")}
            primary
            first
            onClick={() =>
              problem.code === "unreachable"
                ? controller.open(controller.wanted)
                : location.reload()
            }
          />
        )}
      </div>
    </Panel>
  );
}
