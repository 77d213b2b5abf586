/** One range on the map: its sign, its landscape and its levels. */

import { useMemo } from "preact/hooks";
import { pageLink } from "../../app/route.ts";
import { catalog, gameInfo } from "../../engine/catalog.ts";
import { listed, N_, t, tn } from "../../engine/i18n.ts";
import type { JourneyProgress, LevelProgress } from "../../engine/protocol.ts";
import { Icon } from "../../ui/icons.tsx";
import { tell } from "../../ui/notices.ts";
import { Stars } from "../../ui/Stars.tsx";
import { cloudsUnder, landscape } from "./art/landscapes.ts";
import { UseBack } from "./NewBack.tsx";
import type { Palette } from "./palettes.ts";
import { HEIGHT, trailOf } from "./trail.ts";

const NEW_GOALS = [
  N_("clear cards, or the whole board"),
  N_("clear peaks"),
  N_("make a long streak"),
  N_("clear every card of a rank"),
  N_("reach a score"),
  N_("clear Ridge's columns"),
  N_("win with cards in the stock"),
  N_("clear several ranks"),
];

export const GameMark = ({ game }: { game: string | undefined }) => (
  <svg class="game-mark" viewBox="0 0 24 10" aria-hidden="true">
    <path
      d={
        game === "ridge"
          ? "M2 0h3.5v10H2zM7.5 0H11v10H7.5zM13 0h3.5v10H13zM18.5 0H22v10h-3.5z"
          : "M0 10l5-9 3.5 6L12 0l3.5 7L19 1l5 9z"
      }
    />
  </svg>
);

export const UnaidedMark = () => (
  <span class="unaided">
    <Icon name="check" />
  </span>
);

export const StarCount = ({ stars, levels }: { stars: number; levels: number }) => (
  <p class="star-count">
    <Icon name="star" />
    <span aria-hidden="true">{`${stars}/${levels * 3}`}</span>
    <span class="unseen">
      {tn("{n} star of {most}", "{n} stars of {most}", stars, { most: levels * 3 })}
    </span>
  </p>
);

interface LevelProps extends LevelProgress {
  number: number;
  next: boolean;
  waiting: boolean;
  /** The map opens here. */
  start: boolean;
}

function Level({ number, stars, unaided, tried, open, next, waiting, start }: LevelProps) {
  const [game, link] = [catalog.levels[number - 1], pageLink(`/journey/${number}`, true)];
  const state = waiting ? t("In progress") : next && t("Next");
  const name = [
    t("Level {number}", { number }),
    t(gameInfo(game ?? "")?.name ?? ""),
    tried && tn("{n} star of 3", "{n} stars of 3", stars),
    unaided && t("Without undo or hints"),
    state,
    !(open || waiting) && t("Not open yet"),
  ]
    .filter(Boolean)
    .join(", ");
  const notYet = (event: Event) => {
    event.preventDefault();
    tell(t("This level is not open yet. Each level that you try opens the next three."));
  };
  return (
    <a
      class="level"
      href={link.href}
      aria-label={name}
      title={name}
      aria-disabled={!(open || waiting) || undefined}
      aria-current={next ? "step" : undefined}
      data-first={start || undefined}
      data-stars={stars}
      onClick={open || waiting ? link.onClick : notYet}
    >
      {state && <span class="flag" data-state={state} />}
      <GameMark game={game} />
      {number}
      {unaided && <UnaidedMark />}
      {tried && <Stars count={stars} />}
    </a>
  );
}

interface RangeProps {
  range: number;
  palette: Palette;
  /** Of the map, in its own units. */
  width: number;
  progress: JourneyProgress;
  /** The levels that are in progress. */
  waiting: (number | null)[];
}

export function Range({ range, palette, width, progress, waiting }: RangeProps) {
  const { trail, land, clouds } = useMemo(() => {
    const trail = trailOf(range, width);
    return {
      trail,
      land: landscape(range, palette, width, trail),
      clouds: cloudsUnder(palette, width, trail),
    };
  }, [width]);
  const [info, own] = [catalog.ranges[range], progress.ranges[range]];
  if (!(info && own)) return null;
  const [needed, finished] = [catalog.levelsToFinish, progress.finished.includes(range)];
  const layouts = listed(info.layouts.map((layout) => t(layout)));
  const first = range * own.levels.length + 1;
  return (
    <section class="range" style={{ "--land": palette.near, "--road": palette.road }}>
      <div class="foot">
        {range > 0 && <img class="clouds" src={clouds} alt="" />}
        <div class="signpost">
          <h2>{t(info.name)}</h2>
          <StarCount stars={own.stars} levels={own.levels.length} />
          <p class="brings">
            {tn("New layout: {layouts}.", "New layouts: {layouts}.", info.layouts.length, {
              layouts,
            })}
            <br />
            {t("New goal: {goal}.", { goal: t(NEW_GOALS[range] ?? "") })}
          </p>
          <span class="swatch back" data-back={info.back} />
          <div class="prize">
            <p>
              {finished
                ? t("Finished. This card back is yours.")
                : t(
                    "Earn a star on {needed} levels of this range to get this design for your cards. You have {starred}.",
                    { needed, starred: own.starred },
                  )}
            </p>
            {finished && <UseBack back={info.back} />}
          </div>
        </div>
      </div>
      <div class="land" style={{ "--height": HEIGHT }}>
        <img src={land} alt="" />
        <svg viewBox={`${-width / 2} 0 ${width} ${HEIGHT}`} aria-hidden="true">
          <path class="verge" d={trail.road} />
          <path class="road" d={trail.road} />
          {range < catalog.ranges.length - 1 && <path class="onward" d={trail.onward} />}
        </svg>
        <ol start={first}>
          {own.levels.map((level, index) => {
            const [number, [x, y] = [0, 0]] = [first + index, trail.levels[index]];
            return (
              <li key={number} style={{ "--x": x, "--y": y }}>
                <Level
                  {...level}
                  number={number}
                  next={number === progress.next}
                  start={number === (progress.next ?? catalog.levels.length)}
                  waiting={waiting.includes(number)}
                />
              </li>
            );
          })}
        </ol>
      </div>
    </section>
  );
}
