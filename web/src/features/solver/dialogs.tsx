/** The solver's dialogs: the game, the goal, typed cards, and its help. */

import "../../styles/chooser.css";
import { useSignal } from "@preact/signals";
import { gameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { SolverChange } from "../../engine/protocol.ts";
import { Button, Choices } from "../../ui/controls.tsx";
import { closeDialog, Dialog } from "../../ui/dialogs.tsx";
import { Form } from "../../ui/forms.tsx";
import { report } from "../../ui/notices.ts";
import { ChoiceControl } from "../settings/ChoiceControl.tsx";
import { rankSign } from "./Cards.tsx";
import type { Solver } from "./solver.ts";

const FREECELL_SAMPLE = "Foundations: H-2 C-0 D-A S-0\nFreecells: 8D - - KS\n: JD KD 2S 4C\n: …";

export function ChooseGame({ solver }: { solver: Solver }) {
  if (!solver.shown.value) return null;
  const { view, entry } = solver.shown.value;
  const change = (to: SolverChange) => solver.change(to).catch(report);
  return (
    <Dialog
      title={t("Game and rules")}
      foot={<Button label={t("Done")} primary first onClick={closeDialog} />}
    >
      <div class="solver-choices">
        <Choices
          label={t("Game")}
          choices={view.games.map((id) => [id, t(gameInfo(id)?.name ?? id)])}
          value={entry.game}
          onChange={(game) => change({ game })}
        />
        {view.choices.map((choice) => (
          <ChoiceControl
            key={choice.key}
            choice={choice}
            change={(to) => change({ options: { [choice.key.split(".")[1] ?? ""]: to } })}
          />
        ))}
        {view.entered && (
          <p class="note">
            {t("Another game or layout removes your cards. Undo brings them back.")}
          </p>
        )}
      </div>
    </Dialog>
  );
}

export function ChooseGoal({ solver }: { solver: Solver }) {
  const { goal = "", pad = [] } = { ...solver.shown.value?.view, ...solver.shown.value?.entry };
  const [first, value] = goal.split(":");
  const kind = useSignal(first === "score" && value ? "points" : (first ?? "clear"));
  const rank = useSignal(first === "rank" && value ? value : "K");
  const submit = async ({ points }: Record<string, string>) => {
    const texts: Record<string, string> = { points: `score:${points}`, rank: `rank:${rank.value}` };
    await solver.change({ goal: texts[kind.value] ?? kind.value });
    closeDialog();
  };
  return (
    <Dialog title={t("Goal")} small>
      <Form action={t("Done")} submit={submit}>
        <div class="solver-choices goal">
          <Choices
            label={t("Goal")}
            choices={[
              ["clear", t("Clear the board")],
              ["score", t("The best score")],
              ["points", t("A given score")],
              ["rank", t("Most cards of one rank")],
            ]}
            value={kind.value}
            onChange={(to) => {
              kind.value = to;
            }}
          />
          {kind.value === "points" && (
            <label class="field">
              {t("Score to reach")}
              <input
                name="points"
                inputMode="numeric"
                autocomplete="off"
                required
                defaultValue={first === "score" ? value : undefined}
              />
            </label>
          )}
          {kind.value === "rank" && (
            <Choices
              label={t("Ranks")}
              choices={pad.map((key) => [key.rank, rankSign(key.rank)])}
              value={rank.value}
              onChange={(to) => {
                rank.value = to;
              }}
            />
          )}
        </div>
      </Form>
    </Dialog>
  );
}

export function TypeCards({ solver }: { solver: Solver }) {
  const { game = "", text = "" } = solver.shown.value?.entry ?? {};
  const golf = Boolean(solver.shown.value?.view.waste);
  const submit = async ({ cards }: Record<string, string>) => {
    await solver.change({ text: cards });
    closeDialog();
  };
  return (
    <Dialog title={t("Type or paste")}>
      <Form action={t("Solve")} submit={submit}>
        <label class="field">
          {t("The cards")}
          <textarea
            name="cards"
            rows={7}
            required
            data-first
            spellcheck={false}
            autoCorrect="off"
            autocapitalize="off"
            defaultValue={solver.typed.get(game) ?? text}
            placeholder={golf ? "? ? ? …" : FREECELL_SAMPLE}
            onInput={(event) => solver.typed.set(game, event.currentTarget.value)}
          />
        </label>
        <p class="note">
          {golf
            ? [
                t("Type the cards in this order:"),
                t(gameInfo(game)?.help.typing ?? ""),
                t("Write ? for an unknown card, and -- for one that is gone."),
              ].join(" ")
            : t(
                "Write each column on a line, ending with its free card. For a game in progress, put the foundations and the cells first, as in the example.",
              )}
        </p>
      </Form>
    </Dialog>
  );
}

export const About = () => (
  <Dialog title={t("About the solver")}>
    <ul class="prose">
      <li>
        {t(
          "It solves a deal from another app or a real table. Choose the game and its layout first.",
        )}
      </li>
      <li>
        {t(
          "Tap the rank of the marked card, and the mark moves on. Tap any card to mark it. Leave the cards that you can't see unknown, and use Gone for those already played or drawn.",
        )}
      </li>
      <li>
        {t(
          "It tells you what to play, and asks what turned up. If you get stuck, restart the deal: it remembers the cards. It does best if you know the stock.",
        )}
      </li>
      <li>
        {t(
          "Scores count from the cards as you entered them. The best score is that of a win, if there is one.",
        )}
      </li>
      <li>
        {t(
          "With a keyboard, type the ranks. X is an unknown card, Delete a gone one, and Backspace takes back. Space shows the next move.",
        )}
      </li>
      <li>
        {t(
          "Once it has all the cards of one of Ridgeline's own deals, playing that deal sets no records.",
        )}
      </li>
    </ul>
  </Dialog>
);
