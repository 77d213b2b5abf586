/** The keys that name the marked card, on the screen and on a keyboard. */

import { useLayoutEffect } from "preact/hooks";
import { using } from "../../app/input/commands.ts";
import { digitOf } from "../../app/input/keyboard.ts";
import { asAppError } from "../../engine/errors.ts";
import { t } from "../../engine/i18n.ts";
import type { PadKey } from "../../engine/protocol.ts";
import { dialogs } from "../../ui/dialogs.tsx";
import { focused } from "../../ui/focus.ts";
import { Icon } from "../../ui/icons.tsx";
import { localLetters } from "../../ui/look.ts";
import { report, tell } from "../../ui/notices.ts";
import { Face, rankSign } from "./Cards.tsx";
import type { Solver } from "./solver.ts";

const [UNKNOWN, GONE] = ["?", "-"];
/** A ten is typed as 10, 0 or T, so 1 alone does nothing. */
const TYPED: Record<string, string> = { "0": "T", X: UNKNOWN, DELETE: GONE };

const rankOfLocalLetter = (letter: string) =>
  /\D/.test(letter) ? "AJQK"[localLetters().indexOf(letter)] : undefined;

export function Pad({ solver, keys }: { solver: Solver; keys: PadKey[] }) {
  const name = (rank: string) => {
    const waiting = solver.shown.value?.entry.solving && !solver.advice.value;
    if (solver.cursor.value === null && !waiting) tell(t("Tap a card first, to change it."));
    else solver.name(rank).catch((error) => tell(asAppError(error).message));
  };
  const solve = () => {
    if (!solver.shown.value?.entry.solving) solver.change({ action: "solve" }).catch(report);
  };
  useLayoutEffect(() => {
    const typed = (event: KeyboardEvent) => {
      if (dialogs.value.length || event.ctrlKey || event.metaKey || event.altKey) return;
      const printed = digitOf(event) ?? event.key.toUpperCase();
      const key = TYPED[printed] ?? rankOfLocalLetter(printed) ?? printed;
      if (key === "ENTER" && !focused()) return solve();
      const isRank = [UNKNOWN, GONE, ...keys.map(({ rank }) => rank)].includes(key);
      if (!isRank && key !== "BACKSPACE") return;
      event.preventDefault();
      event.stopPropagation();
      using("keys");
      if (!isRank) solver.undo();
      else if (!event.repeat) name(key);
    };
    addEventListener("keydown", typed, true);
    return () => removeEventListener("keydown", typed, true);
  }, []);
  return (
    <fieldset class="pad" aria-label={t("Ranks")}>
      {keys.map(({ rank, left }, index) => (
        <button
          key={rank}
          type="button"
          aria-label={rankSign(rank)}
          data-first={index === 0 || undefined}
          data-left={left}
          style={{ "--left": left }}
          onClick={() => name(rank)}
        >
          <Face face={rank} />
        </button>
      ))}
      <button type="button" class="other" title={t("Unknown")} onClick={() => name(UNKNOWN)}>
        <Icon name="help" />
        <span class="unseen">{t("Unknown")}</span>
      </button>
      <button type="button" class="other" onClick={() => name(GONE)}>
        {t("Gone")}
      </button>
      <button
        type="button"
        class="other"
        title={t("Undo")}
        aria-disabled={!solver.earlier.value.length || undefined}
        onClick={() => solver.undo()}
      >
        <Icon name="undo" />
        <span class="unseen">{t("Undo")}</span>
      </button>
    </fieldset>
  );
}
