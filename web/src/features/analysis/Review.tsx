/** A deal's review, and the bar for stepping through one of its sequences of moves. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { runTask } from "../../engine/ask.ts";
import { asAppError } from "../../engine/errors.ts";
import { t } from "../../engine/i18n.ts";
import type { MoveSequence, ParReply, ReviewReply } from "../../engine/protocol.ts";
import { rememberRevealed } from "../../storage/profile.ts";
import { Button, Facts } from "../../ui/controls.tsx";
import { closeDialogs, confirm, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { Panel } from "../game/Panels.tsx";
import type { Replay, Replays } from "./replay.ts";

/** The answers so far. They outlast the dialog, for the way back from a replay. */
interface Found {
  review?: ReviewReply;
  par?: ParReply;
}

function Review({ replays, save, known }: { replays: Replays; save: string; known: Found }) {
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
  const sequences = [...(review?.sequences ?? []), ...(par?.sequences ?? [])];
  const [own] = sequences;
  const mistake = review?.mistake ?? undefined;
  const watch = (sequence: MoveSequence) => {
    closeDialogs();
    void replays.begin(save, sequence, () => openReview(replays, save, found.value));
  };
  const retry = () => {
    closeDialogs();
    replays.practise(save, own?.moves.slice(0, mistake) ?? []);
  };
  return (
    <Dialog title={t("Review")} small>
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
          {review ? t("Working out the best possible…") : t("Looking at every card…")}
          <progress value={part} />
        </label>
      )}
      <div class="menu">
        {own && mistake !== undefined && (
          <>
            <Button
              icon="hint"
              label={t("Show that move")}
              onClick={() => watch({ ...own, start: mistake })}
            />
            <Button icon="restart" label={t("Retry from it")} onClick={retry} />
          </>
        )}
        {sequences.map((sequence) => (
          <Button
            key={sequence.name}
            icon="play"
            label={sequence.name}
            onClick={() => watch(sequence)}
          />
        ))}
      </div>
      <p class="note">
        {review?.note} {par?.note}
      </p>
    </Dialog>
  );
}

export function openReview(replays: Replays, save: string, known: Found = {}): void {
  openDialog(<Review replays={replays} save={save} known={known} />);
}

/** A review shows the hidden cards, so the deal has to end first. */
export async function reviewDeal(replays: Replays): Promise<void> {
  const { deal } = replays;
  if (!(await deal.caughtUp())) return;
  const warning = deal.view.value?.reviewWarning;
  if (warning && !(await confirm(t("End this deal?"), warning, t("Review it"), t("Keep playing"))))
    return;
  const ended = deal.view.value?.final || (await deal.send("reviewed"));
  if (ended && !deal.closed && deal.save) openReview(replays, deal.save);
}

export function ReplayBar({ replays, replay }: { replays: Replays; replay: Replay }) {
  const { name, moves } = replay.sequence;
  const [at, shown] = [replay.at.value, replay.shown.value];
  const practise = () => replays.practise(replay.save, moves.slice(0, at));
  return (
    <Panel title={name} place="replay beside">
      <p>{shown?.say ?? "…"}</p>
      <div class="stepper">
        <Button
          icon="first"
          label={t("To the start")}
          bare
          dim={at === 0}
          onClick={() => replay.go(0)}
        />
        <Button
          icon="left"
          label={t("Step back")}
          pad="B"
          bare
          dim={at === 0}
          onClick={() => replay.step(-1)}
        />
        <span data-step={at}>{t("{step} of {steps}", { step: at, steps: moves.length })}</span>
        <Button
          icon="right"
          label={t("Step on")}
          pad="X"
          bare
          primary
          first
          dim={at === moves.length}
          onClick={() => replay.step(1)}
        />
      </div>
      <div class="buttons">
        <Button label={replay.backName} onClick={() => replays.backToReview()} />
        {replay.save === replays.deal.save && (
          <Button
            label={t("Practise from here")}
            dim={shown?.view.final}
            onClick={() => shown?.view.final || practise()}
          />
        )}
      </div>
    </Panel>
  );
}
