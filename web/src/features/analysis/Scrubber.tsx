/** The slider over a sequence's moves. Its track is the graph, or what the solver has proved. */

import { useRef } from "preact/hooks";
import { t } from "../../engine/i18n.ts";
import type { GraphStep } from "../../engine/protocol.ts";
import type { Playback } from "./playback.ts";
import type { Study } from "./study.ts";

/** A press this near to a mark means the mark. */
const SNAP_PX = 12;

/** The chances at which the graph may end above. Ridge's are often too low to see otherwise. */
const TOPS = [20, 50];

const percent = (part: number) => `${100 * part}%`;

/** Within a move, the decision comes first and then the cards that it turns up. */
function strokes(steps: GraphStep[], top: number) {
  const point = (x: number, chance: number) => `${x},${100 - (100 * chance) / top}`;
  const paths = { all: "", costly: "", unlucky: "" };
  steps.forEach(({ chance, cost, unlucky }, at) => {
    const [start, next] = [point(at, chance), steps[at + 1]];
    const decided = cost ? point(at + 0.5, chance - cost) : start;
    paths.all += `${at ? "L" : "M"}${start}L${decided}`;
    if (cost) paths.costly += `M${start}L${decided}`;
    if (unlucky && next) paths.unlucky += `M${decided}L${point(at + 1, next.chance)}`;
  });
  return paths;
}

function Graph({ steps, moves, top }: { steps: GraphStep[]; moves: number; top: number }) {
  const { all, costly, unlucky } = strokes(steps, top);
  return (
    <>
      <span class="scale" data-label={t("{percent}%", { percent: top / 2 })} />
      <svg viewBox={`0 0 ${moves} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path class="even" d={`M0,50H${moves}`} />
        {all && <path class="area" d={`${all}V100H0z`} />}
        <path class="chance" d={all} />
        <path class="unlucky" d={unlucky} />
        <path class="costly" d={costly} />
      </svg>
    </>
  );
}

function Track({ study, moves, at }: { study?: Study; moves: number; at: number }) {
  const { kept = null, lostAt = null } = study?.review.value ?? {};
  const proved = kept !== null || lostAt !== null;
  return (
    <i class="track">
      {!proved && <i class="stepped" style={{ width: percent(at / moves) }} />}
      {kept !== null && <i class="kept" style={{ width: percent(kept / moves) }} />}
      {lostAt !== null && <i class="lost" style={{ width: percent(1 - lostAt / moves) }} />}
    </i>
  );
}

function Legend({ study, at }: { study: Study; at: number }) {
  if (study.recap.hasGraph) {
    const chance = study.graph.value?.steps[at]?.chance;
    return (
      <>
        <b>{chance === undefined ? "…" : t("{chance}% to win", { chance })}</b>
        <span class="step-key costly">{t("Costly decision")}</span>
        <span class="step-key unlucky">{t("Bad luck")}</span>
      </>
    );
  }
  const { kept = null, lostAt = null, findings = [] } = study.review.value ?? {};
  if (kept !== null && at <= kept)
    return <b class="step-key kept">{t("A win is still possible")}</b>;
  if (lostAt !== null && at >= lostAt) return <b class="step-key lost">{t("No win is left")}</b>;
  return (
    findings.length > 0 && study.recap.hasSolver && <b>{t("Unknown whether a win is left")}</b>
  );
}

/** `study` is given while the sequence is the player's own. */
export function Scrubber({ playback, study }: { playback: Playback; study?: Study }) {
  const inner = useRef<HTMLDivElement>(null);
  const [at, { length }] = [playback.at.value, playback.sequence.value.moves];
  const moves = Math.max(1, length);
  const steps = study?.recap.hasGraph ? (study.graph.value?.steps ?? []) : undefined;
  const marks = study?.marks.value ?? [];
  const top =
    TOPS.find((one) => steps?.length && steps.every(({ chance }) => chance <= one)) ?? 100;
  const place = (step: number) => ({
    left: percent(step / moves),
    top: percent(steps ? 1 - (steps[step]?.chance ?? 0) / top : 0.5),
  });
  const seek = ({ clientX }: PointerEvent, snapTo: number[] = []) => {
    const box = inner.current?.getBoundingClientRect();
    if (!box) return;
    const exact = ((clientX - box.left) / box.width) * moves;
    const away = (mark: number) => (Math.abs(mark - exact) * box.width) / moves;
    const [mark] = snapTo.filter((one) => away(one) < SNAP_PX).sort((a, b) => away(a) - away(b));
    const to = mark ?? Math.round(exact);
    if (to !== playback.at.value || playback.playing.value) playback.go(to);
  };
  const position = t("{step} of {steps}", { step: at, steps: length });
  return (
    <div class={steps ? "scrubber with-graph" : "scrubber"}>
      <p class="step-readout">
        {study && <Legend study={study} at={at} />}
        <span data-step={at}>{position}</span>
      </p>
      <div
        role="slider"
        tabIndex={0}
        data-first
        aria-label={t("Moves made")}
        aria-valuemin={0}
        aria-valuemax={length}
        aria-valuenow={at}
        aria-valuetext={position}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
          seek(event, marks);
        }}
        onPointerMove={(event) => {
          const moved = event.movementX !== 0;
          if (moved && event.currentTarget.hasPointerCapture(event.pointerId)) seek(event);
        }}
        // A controller's A clicks what has the focus, with no pointer.
        onClick={(event) => event.detail || playback.togglePlaying()}
        onKeyDown={(event) => event.key === "Enter" && !event.repeat && playback.togglePlaying()}
      >
        <div ref={inner}>
          {steps ? (
            <Graph steps={steps} moves={moves} top={top} />
          ) : (
            <Track study={study} moves={moves} at={at} />
          )}
          {steps && <i class="cursor" style={{ left: percent(at / moves) }} />}
          <i class="thumb" style={place(at)} />
          {marks.map((mark) => (
            <i key={mark} class="step-mark" data-mark={mark} style={place(mark)} />
          ))}
        </div>
      </div>
    </div>
  );
}
