/** The review beside the table. This is the entry to all of its code, which loads on first use. */
import "../../styles/review.css";

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import { Strip } from "../../board/Picture.tsx";
import { t } from "../../engine/i18n.ts";
import { Button, Choices, PadPrompt } from "../../ui/controls.tsx";
import { dialogs, isStoppableBack } from "../../ui/dialogs.tsx";
import { Icon } from "../../ui/icons.tsx";
import { tell } from "../../ui/notices.ts";
import { Panel } from "../game/Panels.tsx";
import { StepWords, Summary } from "./Findings.tsx";
import type { Playback } from "./playback.ts";
import type { Replay, Replays } from "./replay.ts";
import { Scrubber } from "./Scrubber.tsx";
import type { Study, Tab } from "./study.ts";

export { Playback } from "./playback.ts";
export { Study } from "./study.ts";

interface Props {
  replays: Replays;
  replay: Replay;
}

/** Draw and Undo step through the moves by themselves, as a tap on the table does. */
function takeCommands({ replays, replay: { playback, study } }: Props): () => void {
  const before = commands.value;
  const own = {
    ...before,
    step: (by: number) => playback.step(by),
    pause: () => playback.togglePlaying(),
    hint: () => study?.nextMark(),
    options: () => study?.recap.hidesCards && playback.toggleHidden(),
    leave: () => replays.leave(),
  };
  commands.value = own;
  return () => {
    // By now another screen may have set its own.
    if (commands.value === own) commands.value = before;
  };
}

/** Back closes it as it does a dialog, unless it has an address of its own to go back from. */
function leaveOnBack({ replays, replay }: Props): (() => void) | undefined {
  if (replay.address || !("navigation" in window)) return undefined;
  const listener = (event: NavigateEvent) => {
    if (event.defaultPrevented || !isStoppableBack(event)) return;
    event.preventDefault();
    replays.leave();
  };
  navigation.addEventListener("navigate", listener);
  return () => navigation.removeEventListener("navigate", listener);
}

function Tabs({ study }: { study: Study }) {
  const { recap, review, best } = study;
  const { threeStars, win = [], lostAt } = review.value ?? {};
  const played = recap.own.moves.length > 0;
  const mayWin = played ? recap.hasSolver && lostAt !== 0 : win.length > 0 && !threeStars;
  const names: [Tab, string | false | undefined][] = [
    ["own", played && recap.own.name],
    ["win", mayWin && t("Winning moves")],
    ["stars", threeStars?.name],
    ["best", best.value?.sequence?.name],
  ];
  const choices = names.filter((tab): tab is [Tab, string] => Boolean(tab[1]));
  if (!choices.length) return null;
  return (
    <Choices
      label={t("Moves to show")}
      choices={choices}
      value={study.tab.value}
      onChange={(tab) => study.choose(tab)}
    />
  );
}

const HiddenSwitch = ({ playback }: { playback: Playback }) => (
  <button
    type="button"
    class="button hidden-switch"
    role="switch"
    title={t("Hidden cards")}
    aria-checked={playback.showsHidden.value}
    onClick={() => playback.toggleHidden()}
  >
    <Icon name="eye" />
    <span class="label">{t("Hidden cards")}</span>
    <PadPrompt button="RB" />
  </button>
);

function Controls({ replays, replay: { playback, study } }: Props) {
  const [at, { moves }] = [playback.at.value, playback.sequence.value];
  const playing = playback.playing.value;
  const over = playback.shown.value?.view.status !== "playing";
  const playFromHere = () => {
    if (over) tell(t("No moves are left here. Step back first."));
    else void replays.deal.send("practise", { of: playback.save, moves: moves.slice(0, at) });
  };
  return (
    <div class="transport">
      <Button
        icon="left"
        label={t("Step back")}
        pad="B"
        bare
        dim={at === 0}
        onClick={() => playback.step(-1)}
      />
      <Button
        icon={playing ? "pause" : "play"}
        label={playing ? t("Stop autoplay") : t("Autoplay")}
        bare
        dim={!moves.length}
        onClick={() => playback.togglePlaying()}
      />
      <Button
        icon="right"
        label={t("Step forward")}
        pad="X"
        bare
        dim={at === moves.length}
        onClick={() => playback.step(1)}
      />
      {study?.recap.hasSolver && (
        <span class="to-mark">
          <Button
            icon="mistake"
            label={t("Next costly decision")}
            pad="Y"
            dim={!study.marks.value.length}
            onClick={() =>
              study.marks.value.length
                ? study.nextMark()
                : tell(t("No costly decision has been found."))
            }
          />
        </span>
      )}
      {study?.recap.hidesCards && <HiddenSwitch playback={playback} />}
      {study && <Button label={t("Play from here")} primary dim={over} onClick={playFromHere} />}
    </div>
  );
}

export function ReviewPanel(props: Props) {
  const { playback, study } = props.replay;
  const more = useSignal(false);
  useLayoutEffect(() => takeCommands(props), []);
  useLayoutEffect(() => leaveOnBack(props), []);
  useLayoutEffect(() => dialogs.subscribe((open) => open.length && playback.pause()), []);
  const piles = playback.shown.value?.piles ?? [];
  const kind = study ? `review${study.recap.hasGraph ? " tall" : ""}` : "watching";
  return (
    <>
      {playback.showsHidden.value && (
        <div class="hidden-piles">
          {piles.map((pile) => (
            <Strip key={pile.name} {...pile} />
          ))}
        </div>
      )}
      <Panel
        title={study ? t("Review") : playback.sequence.value.name}
        place={`replay beside ${kind}${more.value ? " about-open" : ""}`}
      >
        {study && (
          <div class="about">
            <Summary study={study} />
            <Button
              icon={more.value ? "up" : "down"}
              label={more.value ? t("Less about this deal") : t("More about this deal")}
              bare
              onClick={() => {
                more.value = !more.value;
              }}
            />
          </div>
        )}
        {study && <Tabs study={study} />}
        <Scrubber playback={playback} study={study?.tab.value === "own" ? study : undefined} />
        <StepWords playback={playback} study={study} />
        <Controls {...props} />
      </Panel>
    </>
  );
}
