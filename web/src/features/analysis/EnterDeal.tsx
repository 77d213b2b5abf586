/** Typing or pasting a deal's number, link or cards, to play it or have it solved. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { go } from "../../app/route.ts";
import { Picture, Strip } from "../../board/Picture.tsx";
import { ask } from "../../engine/ask.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { randomId, today } from "../../engine/environment.ts";
import { asAppError } from "../../engine/errors.ts";
import { t } from "../../engine/i18n.ts";
import type { Preview } from "../../engine/protocol.ts";
import { readProfile } from "../../storage/db.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialogs.tsx";
import { dealsOnTable } from "../game/controller.ts";
import { openReview } from "./Review.tsx";
import type { Replays } from "./replay.ts";

const TYPING_MS = 250;

interface Reading {
  deal?: Preview;
  fault?: string;
  /** The cards can't be played, but the solver takes them. */
  forSolver?: boolean;
}

/** Kept while the page lives, so that closing the dialog doesn't lose 52 typed cards. */
const drafts = new Map<string, string>();

/** A solution is shown as a replay, so without `replays` there is only Play. */
export function EnterDeal({ game, replays }: { game: GameInfo; replays?: Replays }) {
  const text = useSignal(drafts.get(game.id) ?? "");
  const read = useSignal<Reading>({});
  const readText = async () => {
    const typed = text.value;
    if (!typed.trim()) return undefined;
    const save = [...dealsOnTable].find((deal) => deal.view.value?.linkedRules)?.save;
    const request = { game: game.id, text: typed, save, id: randomId(), today: today() };
    const outcome: Reading = await readProfile()
      .then(async ({ settings }) => ({ deal: await ask("read", { ...request, settings }) }))
      .catch((error) => {
        const { message, code } = asAppError(error);
        return { fault: message, forSolver: code === "needs-solver" };
      });
    if (typed !== text.value) return undefined;
    read.value = outcome;
    return outcome.deal;
  };
  useLayoutEffect(() => {
    drafts.set(game.id, text.value);
    read.value = { fault: text.value.trim() && read.value.fault };
    const timer = setTimeout(readText, TYPING_MS);
    return () => clearTimeout(timer);
  }, [text.value]);
  const { deal, fault, forSolver } = read.value;
  const solvable = deal?.game === game.id && deal.save;
  const play = async () => {
    const found = read.value.deal ?? (await readText());
    if (!found) return;
    // Cards are worth keeping for a correction. A number would only be in the way of the next.
    if (found.named) drafts.delete(game.id);
    go(found.link);
  };
  return (
    <Dialog title={t("Enter a deal")}>
      <label class="field">
        {t("A deal's number, link or cards")}
        <textarea
          rows={5}
          data-first
          spellcheck={false}
          autoCorrect="off"
          autocapitalize="off"
          value={text.value}
          placeholder={t("617\nor JD 2D 9H JC 5D 7H 7C 5H …")}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      {game.help.typing && !deal?.named && (
        <p class="note">
          {t("Type the cards in this order:")} {t(game.help.typing)}
        </p>
      )}
      <p role="status" class={fault ? "outcome failed" : "outcome"}>
        {fault || (deal && t("Understood as: {deal}", { deal: deal.name }))}
      </p>
      {deal && deal.picture.length > 0 && (
        <div class="preview">
          <Picture cards={deal.picture} />
          {deal.piles.map((pile) => (
            <Strip key={pile.name} {...pile} />
          ))}
        </div>
      )}
      {replays && game.coached && solvable && (
        <p class="note">{t("Once you have pressed Solve, playing this deal sets no records.")}</p>
      )}
      <div class="buttons">
        {forSolver && (
          <Button
            icon="hint"
            label={t("Open the solver")}
            onClick={() =>
              go(`/solver?${new URLSearchParams({ game: game.id, cards: text.value })}`)
            }
          />
        )}
        {replays && game.coached && !forSolver && (
          <Button
            icon="hint"
            label={t("Solve")}
            dim={!solvable}
            onClick={() => solvable && openReview(replays, solvable)}
          />
        )}
        <Button icon="play" label={t("Play")} primary dim={!deal} onClick={play} />
      </div>
    </Dialog>
  );
}
