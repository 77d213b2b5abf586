/** A deal's review, and the bar for stepping through one of its lines on the table. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { runTask } from "../../engine/ask.ts";
import { asAppError } from "../../engine/errors.ts";
import type { Line, OldTasks } from "../../engine/protocol.ts";
import { rememberRevealed } from "../../storage/profile.ts";
import { Button, Facts } from "../../ui/controls.tsx";
import { closeSheets, confirm, openSheet, Sheet } from "../../ui/sheets.tsx";
import { Panel } from "../game/Panels.tsx";
import type { SolitaireController } from "../solitaire/controller.ts";
import type { Replay } from "./replay.ts";

/** What has been thought out so far. It outlasts the dialog, for the way back from a line. */
type Found = Partial<Pick<OldTasks, "review" | "par">>;

function Review({
  table,
  save,
  known,
}: {
  table: SolitaireController;
  save: string;
  known: Found;
}) {
  const found = useSignal(known);
  const part = useSignal(0);
  const failure = useSignal("");
  useLayoutEffect(() => {
    const wanted = new AbortController();
    const progress = (done: number) => {
      part.value = done;
    };
    const run = async () => {
      if (!known.review) await rememberRevealed(save);
      for (const op of ["review", "par"] as const) {
        if (found.value[op]) continue;
        progress(0);
        const answer = await runTask(op, { save }, { signal: wanted.signal, progress });
        found.value = { ...found.value, [op]: answer };
      }
    };
    run().catch((error) => {
      failure.value = asAppError(error).message;
    });
    return () => wanted.abort();
  }, []);

  const { review, par } = found.value;
  const lines = [...(review?.lines ?? []), ...(par?.lines ?? [])];
  const [own] = lines;
  const mistake = review?.mistake ?? undefined;
  const study = (line: Line) => {
    closeSheets();
    void table.beginStudy(save, line, () => openReview(table, save, found.value));
  };
  const retry = () => {
    closeSheets();
    table.practise(save, own?.moves.slice(0, mistake) ?? []);
  };
  return (
    <Sheet title="Review" small>
      <div class="review" aria-live="polite">
        {review && <p class="verdict">{review.verdict}</p>}
        {review?.details.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
        {par && par.facts.length > 0 && <Facts facts={par.facts} />}
        {failure.value && <p class="failed">{failure.value}</p>}
      </div>
      {!par && !failure.value && (
        <label class="progress">
          {review ? "Working out par…" : "Looking at every card…"}
          <progress value={part} />
        </label>
      )}
      <div class="menu">
        {own && mistake !== undefined && (
          <>
            <Button
              icon="hint"
              label="Show that move"
              onClick={() => study({ ...own, from: mistake })}
            />
            <Button icon="restart" label="Retry from it" onClick={retry} />
          </>
        )}
        {lines.map((line) => (
          <Button key={line.name} icon="play" label={line.name} onClick={() => study(line)} />
        ))}
      </div>
      <p class="note">
        {review?.note} {par?.note}
      </p>
    </Sheet>
  );
}

export function openReview(table: SolitaireController, save: string, known: Found = {}): void {
  openSheet(<Review table={table} save={save} known={known} />);
}

/** A review shows the hidden cards, so the deal has to end first. */
export async function reviewDeal(table: SolitaireController): Promise<void> {
  const { deal } = table;
  if (!(await deal.caughtUp())) return;
  const warning = deal.view.value?.reviewWarning;
  if (warning && !(await confirm("End this deal?", warning, "Review it", "Keep playing"))) return;
  const ended = deal.view.value?.final || (await deal.send("reviewed"));
  if (ended && !deal.closed && deal.save) openReview(table, deal.save);
}

/** From a line of play, back to the review that it came from. */
export function backToReview(table: SolitaireController, study: Replay): void {
  table.leaveStudy();
  study.back();
}

export function ReplayBar({ table, study }: { table: SolitaireController; study: Replay }) {
  const { name, moves } = study.line;
  const [at, shown] = [study.at.value, study.shown.value];
  const practise = () => table.practise(study.save, moves.slice(0, at));
  return (
    <Panel title={name} place="study beside">
      <p>{shown?.say ?? "…"}</p>
      <div class="stepper">
        <Button icon="first" label="To the start" bare dim={at === 0} onClick={() => study.go(0)} />
        <Button
          icon="left"
          label="Step back"
          pad="B"
          bare
          dim={at === 0}
          onClick={() => study.step(-1)}
        />
        <span data-step={at}>
          {at} of {moves.length}
        </span>
        <Button
          icon="right"
          label="Step on"
          pad="X"
          bare
          primary
          first
          dim={at === moves.length}
          onClick={() => study.step(1)}
        />
      </div>
      <div class="buttons">
        <Button label="Review" onClick={() => backToReview(table, study)} />
        {study.save === table.deal.save && (
          <Button
            label="Practise from here"
            dim={shown?.view.final}
            onClick={() => shown?.view.final || practise()}
          />
        )}
      </div>
    </Panel>
  );
}
