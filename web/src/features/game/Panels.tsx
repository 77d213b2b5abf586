/** What stands on the table when no move is being made: Play, Paused, or a problem. */
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { go, route } from "../../app/route.ts";
import { Picture } from "../../board/Picture.tsx";
import type { AppError } from "../../engine/errors.ts";
import { Button } from "../../ui/controls.tsx";
import { focused, focusFirst } from "../../ui/focus.ts";
import { openSheet, sheets } from "../../ui/sheets.tsx";
import { Help } from "../help/Help.tsx";
import type { SolitaireController } from "../solitaire/controller.ts";
import type { GameController } from "./controller.ts";

const LULL_MS = 600;

/** Calls back once no key or controller button has been pressed for so long. */
function afterLull(milliseconds: number, then: () => void): () => void {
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

/** A panel takes the focus while it stands, and hands it back to the cards. */
export function Panel(props: { title: string; place: string; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const focus = () => {
      if (sheets.value.length || element.current?.contains(document.activeElement)) return;
      element.current?.querySelector<HTMLElement>("[data-first]")?.focus();
    };
    // An Enter meant for the cards must not press the button of a panel that came unasked.
    const stop = afterLull(props.place.includes("end") ? LULL_MS : 0, focus);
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

export function Problem({ table, problem }: { table: GameController; problem: AppError }) {
  const aboutLink = ["bad-input", "too-large"].includes(problem.code);
  return (
    <Panel title={aboutLink ? "That link doesn't work" : "The table can't open"} place="over">
      <p role="alert">{problem.message}</p>
      <div class="buttons">
        <Button label="Home" onClick={() => go("/")} />
        {problem.about === "save" && (
          <Button label="Set it aside" onClick={() => table.setAside()} />
        )}
        {aboutLink ? (
          <Button
            label={`Open ${table.game.name}`}
            primary
            first
            onClick={() => table.open({ link: {}, play: false })}
          />
        ) : (
          <Button
            label={problem.code === "reload" ? "Reload" : "Try again"}
            primary
            first
            onClick={() =>
              problem.code === "unreachable" ? table.open(route.value) : location.reload()
            }
          />
        )}
      </div>
    </Panel>
  );
}

export function Interlude({ table }: { table: SolitaireController }) {
  const { game, problem, opened, deal } = table;
  if (table.study.value) return null;
  if (problem.value) return <Problem table={table} problem={problem.value} />;
  if (deal.view.value?.paused) {
    return (
      <Panel title="Paused" place="over">
        <p>The cards are hidden and the clock is stopped.</p>
        <div class="buttons">
          <Button
            icon="play"
            label="Resume"
            pad="A"
            primary
            first
            onClick={() => deal.send("resume")}
          />
        </div>
      </Panel>
    );
  }
  if (deal.view.value || !opened.value) return null;
  return (
    <Panel title="Ready for a round?" place="over">
      <Picture cards={game.picture} />
      <p>{game.help.tagline}</p>
      <div class="buttons">
        <Button icon="help" label="Rules" onClick={() => openSheet(<Help game={game} />)} />
        <Button
          icon="play"
          label="Play"
          pad="A"
          primary
          first
          onClick={() => table.dealAgain("new")}
        />
      </div>
    </Panel>
  );
}
