/** A game of tricks at its own address: against three bots. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import type { Route } from "../../app/route.ts";
import { Emblem } from "../../board/Picture.tsx";
import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { Button } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { tell } from "../../ui/notices.ts";
import { EnterDeal } from "../analysis/EnterDeal.tsx";
import { GameController } from "../game/controller.ts";
import type { Presenter } from "../game/dealQueue.ts";
import { Guide } from "../game/Guide.tsx";
import { Panel, Problem } from "../game/Panels.tsx";
import { boxOf } from "../game/placeClear.ts";
import { Help } from "../help/Help.tsx";
import { closing, MenuGroup, OwnRulesButton } from "../menu/Menu.tsx";
import { Tally } from "../tally/Tally.tsx";
import { playBots } from "./bots.ts";
import { ChoiceButtons } from "./Choices.tsx";
import { Frame } from "./Frame.tsx";
import { Playback } from "./playback.ts";
import { Teacher, TeacherButtons } from "./Teacher.tsx";
import { TrickTable } from "./TrickTable.tsx";

function connectGame(game: GameInfo) {
  const playback = new Playback();
  let [id, refused] = ["", false];
  const presenter: Presenter = {
    show(view, step) {
      if (view.id !== id) playback.add(undefined);
      id = view.id;
      playback.expecting = view.botsTurn !== null;
      for (const match of step?.frames ?? [view.match ?? undefined]) playback.add(match);
    },
    clear: () => playback.add(undefined),
    refuse(_target, _key, why) {
      refused = true;
      tell(why);
    },
  };
  const controller = new GameController(game, presenter);
  const send = async (move: string) => {
    refused = false;
    return (await controller.deal.send("move", { move })) && !refused;
  };
  return { playback, controller, send, teacher: new Teacher(controller.deal, playback) };
}

/** A first deal is guided only until the first move, when no other card is on the table. */
const handBoxes = () => [...document.querySelectorAll(".hand")].map(boxOf);

/** The ways to a game with friends, which stand beside those to a game against bots. */
export interface FriendButtons {
  invite?: ComponentChildren;
  enterCode?: ComponentChildren;
  back?: ComponentChildren;
}

interface AgainstBotsProps {
  game: GameInfo;
  route: Route;
  friends: FriendButtons;
}

export function AgainstBots({ game, route, friends }: AgainstBotsProps) {
  const { playback, controller, send, teacher } = useMemo(() => connectGame(game), []);
  const playNow = () => controller.dealAgain("new");
  useLayoutEffect(() => {
    commands.value = { ...commands.value, newGame: playNow };
    // Play on the home screen leads to the choice of bots or friends.
    void controller.open({ ...route, play: false });
    const stopBots = playBots(controller.deal);
    return () => {
      stopBots();
      controller.close();
      playback.close();
    };
  }, []);

  const problem = controller.problem.value;
  const match = problem ? undefined : playback.frame.value?.match;
  const again = (
    <>
      <Button
        icon="tally"
        label={t("Statistics")}
        onClick={() => openDialog(<Tally game={game} />)}
      />
      <Button icon="play" label={t("Play again")} pad="A" primary first onClick={playNow} />
    </>
  );
  const menu = (
    <>
      <MenuGroup title={t("This game")}>
        <ChoiceButtons deal={controller.deal} />
      </MenuGroup>
      <MenuGroup title={t("Other games")}>
        <Button icon="plus" label={t("New game")} onClick={closing(playNow)} />
        <OwnRulesButton controller={controller} />
        <Button
          icon="pen"
          label={t("Enter a deal")}
          onClick={() => openDialog(<EnterDeal game={game} />)}
        />
        {friends.enterCode}
        {friends.back}
      </MenuGroup>
    </>
  );
  return (
    <Frame
      game={game}
      subtitle={match?.title}
      match={match}
      tool={match && friends.invite}
      menu={menu}
    >
      {match ? (
        <TrickTable
          key={controller.deal.view.value?.id}
          playback={playback}
          send={send}
          again={again}
          hint={teacher.hint.value}
          note={controller.deal.view.value?.end?.note}
        >
          <TeacherButtons teacher={teacher} />
        </TrickTable>
      ) : (
        <main class="felt">
          {problem && <Problem controller={controller} problem={problem} />}
          {!problem && controller.opened.value && (
            <Panel title={t(game.name)} place="over welcome">
              <Emblem cards={game.help.emblem ?? []} />
              <p>{t(game.help.tagline)}</p>
              <Button icon="play" label={t("Play now")} pad="A" primary first onClick={playNow} />
              {friends.back}
              {friends.invite}
              <div class="buttons">
                <ChoiceButtons deal={controller.deal} />
              </div>
              <div class="buttons">
                <Button
                  icon="help"
                  label={t("Help")}
                  onClick={() => openDialog(<Help game={game} />)}
                />
                {friends.enterCode}
              </div>
            </Panel>
          )}
        </main>
      )}
      {match && <Guide deal={controller.deal} cards={handBoxes} nearTo=".middle" />}
    </Frame>
  );
}
