/** A game of tricks at its own address: against three bots, or on to a table with friends. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { commands } from "../../app/input/commands.ts";
import { go, type Route } from "../../app/route.ts";
import { Emblem } from "../../board/Picture.tsx";
import type { GameInfo } from "../../engine/catalog.ts";
import type { Seat } from "../../storage/schema.ts";
import { Button } from "../../ui/controls.tsx";
import { report, tell } from "../../ui/notices.ts";
import { openSheet, Sheet } from "../../ui/sheets.tsx";
import { EnterDeal } from "../analysis/EnterDeal.tsx";
import { GameController } from "../game/controller.ts";
import type { Presenter } from "../game/dealQueue.ts";
import { Panel, Problem } from "../game/Panels.tsx";
import { Help } from "../help/Help.tsx";
import { closing, OwnRulesButton } from "../menu/Menu.tsx";
import { EnterCode, Nickname } from "../rooms/Joining.tsx";
import { newTable, seats } from "../rooms/seats.ts";
import { Tally } from "../tally/Tally.tsx";
import { Frame } from "./Frame.tsx";
import { Playback } from "./playback.ts";
import { TrickTable } from "./TrickTable.tsx";

function sit(game: GameInfo) {
  const playback = new Playback();
  let [id, refused] = ["", false];
  const stage: Presenter = {
    show(view, news) {
      if (view.id !== id) playback.add(undefined);
      id = view.id;
      for (const match of news?.frames ?? [view.match ?? undefined]) playback.add(match);
    },
    clear: () => playback.add(undefined),
    refuse(_target, _key, why) {
      refused = true;
      tell(why);
    },
  };
  const visit = new GameController(game, stage);
  const send = async (move: string) => {
    refused = false;
    return (await visit.deal.send("move", { move })) && !refused;
  };
  return { playback, visit, send };
}

function invite(game: GameInfo): void {
  const take = async (nickname: string) => go(`/join/${(await newTable(game, nickname)).code}`);
  openSheet(
    <Sheet title="Play with friends" small>
      <p>You get a code and a link for them. Nobody needs an account.</p>
      <Nickname action="Make a table" take={take} />
    </Sheet>,
  );
}

export function AgainstBots({ game, route }: { game: GameInfo; route: Route }) {
  const { playback, visit, send } = useMemo(() => sit(game), []);
  const held = useSignal<Seat | undefined>(undefined);
  const playNow = () => visit.dealAgain("new");
  useLayoutEffect(() => {
    commands.value = { ...commands.value, newGame: playNow };
    seats().then((all) => {
      held.value = all.find((seat) => seat.game === game.id);
    }, report);
    // Play on the home screen leads to the choice of bots or friends.
    void visit.open({ ...route, play: false });
    return () => {
      visit.close();
      playback.close();
    };
  }, []);

  const problem = visit.problem.value;
  const match = problem ? undefined : playback.frame.value?.match;
  const friends = <Button icon="person" label="Play with friends" onClick={() => invite(game)} />;
  const code = <Button icon="keys" label="Enter a code" onClick={() => openSheet(<EnterCode />)} />;
  const again = (
    <>
      <Button icon="tally" label="Tally" onClick={() => openSheet(<Tally game={game} />)} />
      <Button icon="play" label="Play again" pad="A" primary first onClick={playNow} />
    </>
  );
  const back = held.value && (
    <Button
      icon="person"
      label={`Back to table ${held.value.code}`}
      onClick={() => go(`/join/${held.value?.code}`)}
    />
  );
  const more = (
    <>
      {back}
      <Button icon="plus" label="New game" onClick={closing(playNow)} />
      <Button
        icon="pen"
        label="Enter a deal"
        onClick={() => openSheet(<EnterDeal game={game} />)}
      />
      <OwnRulesButton visit={visit} />
      {code}
    </>
  );
  return (
    <Frame game={game} subtitle={match?.title} match={match} tool={match && friends} menu={more}>
      {match ? (
        <TrickTable key={visit.deal.view.value?.id} playback={playback} send={send} again={again} />
      ) : (
        <main class="felt">
          {problem && <Problem table={visit} problem={problem} />}
          {!problem && visit.opened.value && (
            <Panel title={game.name} place="over welcome">
              <Emblem cards={game.help.emblem ?? []} />
              <p>{game.help.tagline}</p>
              <Button icon="play" label="Play now" pad="A" primary first onClick={playNow} />
              {back}
              {friends}
              <div class="buttons">
                <Button icon="help" label="Rules" onClick={() => openSheet(<Help game={game} />)} />
                {code}
              </div>
            </Panel>
          )}
        </main>
      )}
    </Frame>
  );
}
