/** The map of the journey. It climbs, so the first level is at the bottom. */

import "../../styles/map.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import { useJourney } from "../../app/journey.ts";
import { go } from "../../app/route.ts";
import { useWaiting } from "../../app/waiting.ts";
import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, openDialog } from "../../ui/dialogs.tsx";
import { report } from "../../ui/notices.ts";
import { Stars } from "../../ui/Stars.tsx";
import { Keys } from "../help/Help.tsx";
import { PALETTES } from "./palettes.ts";
import { GameMark, Range, StarCount, UnaidedMark } from "./Range.tsx";

/** On a wider screen, the map is drawn larger instead. */
const WIDEST = 1500;
/** So that dragging a window's edge doesn't draw the landscapes again at every pixel. */
const WIDTH_STEP = 30;

const GAMES = catalog.games.filter((game) => catalog.levels.includes(game.id));

const levelsWaiting = (game: GameInfo) => useWaiting(game).map(({ view }) => view.level);

const About = () => (
  <Dialog title={t("About the journey")} small>
    <p>
      {t(
        "A level is a deal with three goals, each worth a star. You keep the most stars from one try.",
      )}{" "}
      {t("Each level that you try opens the next three, even if you earn no star.")}
    </p>
    <ul class="legend">
      {GAMES.map(({ id, name }) => (
        <li key={id}>
          <GameMark game={id} />
          {t(name)}
        </li>
      ))}
      <li>
        <Stars count={2} />
        {t("Your best try")}
      </li>
      <li>
        <UnaidedMark />
        {t("That try used neither undo nor hints")}
      </li>
    </ul>
  </Dialog>
);

export function MapScreen() {
  const map = useRef<HTMLElement>(null);
  const pixels = useSignal(0);
  const progress = useJourney(report);
  const waiting = GAMES.flatMap(levelsWaiting);
  const drawn = progress !== undefined && pixels.value > 0;

  const showStart = () => {
    const start = map.current?.querySelector<HTMLElement>("[data-first]");
    start?.focus({ preventScroll: true });
    start?.scrollIntoView({ block: "center" });
  };
  useLayoutEffect(() => {
    const home = () => go("/");
    commands.value = { back: home, menu: home, keys: () => openDialog(<Keys />) };
    const measure = () => {
      pixels.value = map.current?.clientWidth ?? 0;
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  useLayoutEffect(showStart, [drawn]);

  const width = Math.min(Math.round(pixels.value / WIDTH_STEP) * WIDTH_STEP, WIDEST);
  return (
    <main class="map" ref={map} style={{ "--unit": `${pixels.value / width || 1}px` }}>
      <header>
        <Button icon="left" label={t("Home")} pad="B" bare onClick={() => go("/")} />
        <div class="total">
          <h1>{t("Journey")}</h1>
          {progress && <StarCount stars={progress.stars} levels={catalog.levels.length} />}
        </div>
        <Button icon="flag" label={t("Show the next level")} bare onClick={showStart} />
        <Button
          icon="help"
          label={t("About the journey")}
          bare
          onClick={() => openDialog(<About />)}
        />
      </header>
      <div class="ranges" data-path>
        {drawn &&
          PALETTES.map((palette, range) => (
            <Range
              key={range}
              range={range}
              palette={palette}
              width={width}
              progress={progress}
              waiting={waiting}
            />
          ))}
      </div>
    </main>
  );
}
