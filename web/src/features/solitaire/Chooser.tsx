/** The sheet that chooses layout, rules and difficulty. Nothing is stored until it deals. */

import "../../styles/chooser.css";
import { useSignal } from "@preact/signals";
import { Picture } from "../../board/Picture.tsx";
import { ask } from "../../engine/ask.ts";
import { catalog, type Option } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { Choice, ChoicesReply, Value } from "../../engine/protocol.ts";
import { readProfile, readWaitingDeal } from "../../storage/db.ts";
import { changeSetting } from "../../storage/settings.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialogs, confirm, Dialog } from "../../ui/dialogs.tsx";
import { report } from "../../ui/notices.ts";
import { NineHolesButton } from "../course/NineHolesButton.tsx";
import type { GameController } from "../game/controller.ts";
import { Setting } from "../settings/Settings.tsx";

type Picked = Record<string, Value>;

const OPTIONS = catalog.settings.flatMap((group) => group.options);
/** Of a card in an outline, and of the step to the next. */
const [WIDTH, HEIGHT, ACROSS, DOWN] = [10, 14, 11, 7.5];

/** New game would keep the rules that came with a link, so the choices start from those. */
export async function askChoices({ game, deal }: GameController, picked: Picked) {
  const save = deal.view.value?.linkedRules ? deal.save : undefined;
  return ask("choices", { game: game.id, settings: (await readProfile()).settings, picked, save });
}

/** A new deal replaces the ordinary one, even while a daily deal is on the table. */
async function mayReplace({ game, deal }: GameController): Promise<boolean> {
  const { view } = await readWaitingDeal(game.id);
  if (!view?.atStake) return true;
  return confirm(
    deal.key.value === game.id ? t("Leave this deal?") : t("Leave your other deal?"),
    t("{deal} is still in progress. A new deal will count it as a loss.", { deal: view.title }),
    t("Deal again"),
    t("Cancel"),
  );
}

function Outline({ cards }: { cards: Choice["outlines"][number] }) {
  const most = (axis: 0 | 1) => Math.max(...cards.map((card) => card[axis]));
  const box = [-1, -1, most(0) * ACROSS + WIDTH + 2, most(1) * DOWN + HEIGHT + 2];
  return (
    <svg viewBox={box.join(" ")} aria-hidden="true">
      {cards.map(([x, y, free]) => (
        <rect
          key={`${x} ${y}`}
          class={free ? "free" : undefined}
          x={x * ACROSS}
          y={y * DOWN}
          width={WIDTH}
          height={HEIGHT}
          rx={1.5}
        />
      ))}
    </svg>
  );
}

function Layouts(props: { option: Option; choice: Choice; pick(to: Value): unknown }) {
  const { option, choice, pick } = props;
  return (
    <fieldset class="layouts" aria-label={t(option.label)}>
      {option.choices.map(([value, name], index) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === choice.value}
          onClick={() => pick(value)}
        >
          <Outline cards={choice.outlines[index] ?? []} />
          {t(name)}
        </button>
      ))}
    </fieldset>
  );
}

export function Chooser({
  controller,
  first,
}: {
  controller: GameController;
  first: ChoicesReply;
}) {
  const { deal } = controller;
  const picked = useSignal<Picked>({});
  const shown = useSignal(first);
  const dealing = useSignal(false);

  const pick = async (key: string, value: Value) => {
    const now = { ...picked.value, [key]: value };
    picked.value = now;
    const reply = await askChoices(controller, now).catch(report);
    if (reply && picked.value === now) shown.value = reply;
  };
  const store = async () => {
    const { changes } = await askChoices(controller, picked.value);
    await Promise.all(changes.map(([key, value]) => changeSetting(key, value)));
    return true;
  };
  const failed = (error: unknown) => {
    report(error);
    return false;
  };
  const dealChosen = async () => {
    if (dealing.value) return;
    dealing.value = true;
    const ready = await mayReplace(controller)
      .then((may) => may && store())
      .catch(failed);
    dealing.value = false;
    if (!ready) return;
    closeDialogs();
    await deal.send("new", { bySettings: true });
  };
  const control = (choice: Choice) => {
    const option = OPTIONS.find(({ key }) => key === choice.key);
    if (!option) return null;
    const offered = {
      ...option,
      choices: option.choices.filter(([value]) => choice.offered.includes(value)),
    };
    const change = (to: Value) => pick(choice.key, to);
    return choice.outlines.length ? (
      <Layouts key={choice.key} option={offered} choice={choice} pick={change} />
    ) : (
      <Setting
        key={choice.key}
        option={offered}
        value={choice.value}
        idle={choice.idle}
        change={change}
      />
    );
  };

  const { choices, picture } = shown.value;
  const layouts = choices.find((choice) => choice.outlines.length);
  const view = deal.view.value;
  return (
    <Dialog
      title={t("New game options")}
      kind="chooser"
      foot={
        <>
          <NineHolesButton controller={controller} before={() => store().catch(failed)} />
          <Button icon="play" label={t("Deal")} pad="A" primary first onClick={dealChosen} />
        </>
      }
    >
      {layouts ? (
        control(layouts)
      ) : (
        <div class="sample">
          <Picture cards={picture} />
        </div>
      )}
      <div>
        {choices.filter((choice) => choice !== layouts).map(control)}
        {view?.linkedRules && (
          <p class="note">{t("These rules came with a link. Dealing here makes them yours.")}</p>
        )}
        {view?.course && <p class="note">{t("A course keeps its rules for all nine holes.")}</p>}
        {view?.daily && view.atStake && (
          <p class="note">{t("Your daily deal will wait for you, with its own rules.")}</p>
        )}
      </div>
    </Dialog>
  );
}
