/** The solver's page, for a deal from another app or a real table. */

import "../../styles/solver.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import { go, type Route, replaceAddress } from "../../app/route.ts";
import { t } from "../../engine/i18n.ts";
import { onOtherTab } from "../../storage/db.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { report, tell } from "../../ui/notices.ts";
import { Advice, stepBy } from "./Advice.tsx";
import { FreeCellCards, GolfCards } from "./Cards.tsx";
import { About, ChooseGame, ChooseGoal, TypeCards } from "./dialogs.tsx";
import { Pad } from "./Pad.tsx";
import { Solver } from "./solver.ts";

/** Safari limits how often the address may change, and a held key steps faster. */
const ADDRESS_DELAY_MS = 150;

/** Cards that were typed in Enter a deal come by the address. */
async function open(solver: Solver, { game, cards, step }: Route["link"]): Promise<void> {
  await solver.load();
  if (step) void solver.resumeAt(Number.parseInt(step, 10) || 0);
  if (!game || !cards) return;
  replaceAddress("/solver");
  await solver.change({ game });
  solver.typed.set(game, cards);
  openDialog(<TypeCards solver={solver} />);
}

export function SolverScreen({ route }: { route: Route }) {
  const solver = useMemo(() => new Solver(), []);
  useLayoutEffect(() => {
    const home = () => go("/");
    commands.value = {
      back: home,
      menu: home,
      undo: () => solver.undo(),
      draw: () => stepBy(solver, 1),
      keys: () => openDialog(<About />),
    };
    open(solver, route.link).catch(report);
    const stop = onOtherTab(() => void solver.load());
    return () => {
      stop();
      solver.close();
    };
  }, []);

  // A phone may reload the page while the player makes the moves in another app.
  const step = solver.step.value;
  useLayoutEffect(() => {
    if (!solver.shown.value) return undefined;
    const keep = () => replaceAddress(step ? `/solver?step=${step}` : "/solver");
    const timer = setTimeout(keep, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [step]);

  const shown = solver.shown.value;
  const act = (action: "solve" | "restart" | "empty") => solver.change({ action }).catch(report);
  const empty = async () => {
    await act("empty");
    solver.typed.clear();
    tell(t("The cards were removed. Undo brings them back."));
  };
  const type = () => openDialog(<TypeCards solver={solver} />);
  const header = (
    <header>
      <Button icon="left" label={t("Home")} pad="B" bare onClick={() => go("/")} />
      <h1>{t("Solver")}</h1>
      {!shown?.view.waste && solver.earlier.value.length > 0 && (
        <Button icon="undo" label={t("Undo")} bare onClick={() => solver.undo()} />
      )}
      {shown?.entry.solving && <Button icon="pen" label={t("Type or paste")} bare onClick={type} />}
      {shown?.view.begun && (
        <Button icon="restart" label={t("Restart the deal")} bare onClick={() => act("restart")} />
      )}
      {shown?.view.entered && <Button icon="plus" label={t("Another deal")} bare onClick={empty} />}
      <Button
        icon="help"
        label={t("About the solver")}
        bare
        onClick={() => openDialog(<About />)}
      />
    </header>
  );
  if (!shown) return <main class="solver">{header}</main>;
  const { view, entry } = shown;
  const Cards = view.waste ? GolfCards : FreeCellCards;
  return (
    <main class="solver">
      {header}
      <div class="setup">
        <Button
          icon="settings"
          label={view.name}
          onClick={() => openDialog(<ChooseGame solver={solver} />)}
        />
        {view.goal && (
          <Button
            icon="flag"
            label={view.goal}
            onClick={() => openDialog(<ChooseGoal solver={solver} />)}
          />
        )}
      </div>
      <Cards solver={solver} view={view} />
      {/* Sideways, the cards beside the pad are nearer than the buttons above it. */}
      <div class="advice-and-pad" data-upright>
        {entry.solving ? (
          <Advice solver={solver} />
        ) : (
          <section class="advice">
            <p>
              {view.waste
                ? t(
                    "Tap the rank of the marked card. When you have named all that you can see, tap Solve.",
                  )
                : t("Type or paste a new deal, or a game in progress.")}
            </p>
            <div class="buttons">
              <Button icon="pen" label={t("Type or paste")} primary={!view.waste} onClick={type} />
              {view.waste && (
                <Button icon="hint" label={t("Solve")} primary onClick={() => act("solve")} />
              )}
            </div>
          </section>
        )}
        {view.waste && <Pad solver={solver} keys={view.pad} />}
      </div>
    </main>
  );
}
