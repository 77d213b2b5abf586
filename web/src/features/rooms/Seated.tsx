/** A room for a player who has joined it: the wait for a seat, the lobby, and the game. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import { go } from "../../app/route.ts";
import { gameInfo } from "../../engine/catalog.ts";
import { N_, t } from "../../engine/i18n.ts";
import type { Seat } from "../../storage/schema.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialog, confirm, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { Panel } from "../game/Panels.tsx";
import { MenuGroup } from "../menu/Menu.tsx";
import { Tally } from "../tally/Tally.tsx";
import { Frame } from "../tricks/Frame.tsx";
import { Playback } from "../tricks/playback.ts";
import { TrickTable } from "../tricks/TrickTable.tsx";
import { RoomConnection } from "./connection.ts";
import { CannotJoin } from "./Joining.tsx";
import { Invitation, Lobby } from "./Lobby.tsx";
import { RemoveButton, RequestBar } from "./Players.tsx";
import { dropSeat, keepSeat, onSeatGone } from "./seats.ts";
import { keepScreenAwake } from "./wakeLock.ts";

const GONE = ["seat-lost", "no-table", "expired"];

const Waiting = ({ code, why, leave }: { code: string; why: string; leave(): unknown }) => (
  <main class="felt">
    <Panel title={t("Waiting to join table {code}", { code })} place="over">
      <p role="status">{why}</p>
      <div class="buttons">
        <Button label={t("Cancel")} onClick={leave} />
      </div>
    </Panel>
  </main>
);

const NEXT_GAME_NOTES = {
  lobby: N_("Another player is ready for a rematch."),
  game: N_("The next game has started. A bot plays for you until you join it."),
};

function react(connection: RoomConnection): void {
  const say = (which: number) => {
    closeDialog();
    void connection.send({ do: "react", which });
  };
  openDialog(
    <Dialog title={t("Say something")} small>
      <div class="menu">
        {connection.welcome.value?.reactions.map((words, which) => (
          <Button key={words} label={words} first={!which} onClick={() => say(which)} />
        ))}
      </div>
    </Dialog>,
  );
}

export function Seated({ seat }: { seat: Seat }) {
  const playback = useMemo(() => new Playback(), []);
  const connection = useMemo(() => new RoomConnection(seat, (match) => playback.add(match)), []);
  const [game, lobby, ended] = [
    gameInfo(seat.game),
    connection.lobby.value,
    connection.ended.value,
  ];
  const match = playback.frame.value?.match;
  const [waiting, next, request] = [
    connection.waiting.value,
    connection.next.value,
    connection.requests.value[0],
  ];
  useLayoutEffect(() => {
    keepSeat(seat).catch(() => {});
    return () => {
      connection.close();
      playback.close();
    };
  }, []);
  useLayoutEffect(() => {
    if (ended) {
      // The token is the only way to a result, so it stays until that is stored.
      if (GONE.includes(ended.code))
        connection.resultStored
          .then((stored) => (stored ? dropSeat(seat.code) : undefined))
          .catch(() => {});
      return undefined;
    }
    const stops = [keepScreenAwake(), onSeatGone(seat, () => go("/"))];
    return () => {
      for (const stop of stops) stop();
    };
  }, [ended]);

  const leave = async () => {
    const inPlay = next === "game" || (match && match.phase !== "over");
    if (
      inPlay &&
      !(await confirm(t("Leave this table?"), t("A bot takes your seat."), t("Leave"), t("Stay")))
    )
      return;
    // Without a connection the room can't be told, so the seat stays ours to come back to.
    const told = connection.connected.value;
    if (told && !waiting) void connection.send({ do: "leave" });
    connection.close();
    if (told) await dropSeat(seat.code);
    go(`/${seat.game}`);
  };
  const invitation = () =>
    openDialog(
      <Dialog title={t("Invitation")} small>
        <Invitation connection={connection} />
      </Dialog>,
    );
  const again = (
    <>
      <Button
        icon="tally"
        label={t("Statistics")}
        onClick={() => openDialog(<Tally game={game} />)}
      />
      <Button
        icon="play"
        label={next === "game" ? t("Join the game") : t("Rematch")}
        pad="A"
        primary
        first
        onClick={() => connection.send({ do: "rematch" })}
      />
    </>
  );
  const subtitle = match && (
    <>
      {match.title} · <span data-code={seat.code}>{seat.code}</span>
    </>
  );
  return (
    <Frame
      game={game}
      subtitle={subtitle}
      match={match}
      options={lobby?.options}
      tool={<Button icon="leave" label={t("Leave")} onClick={leave} />}
      menu={
        <MenuGroup title={t("This table")}>
          <Button icon="link" label={t("Invitation")} onClick={invitation} />
          <RemoveButton connection={connection} />
        </MenuGroup>
      }
    >
      {ended && <CannotJoin why={ended.message} />}
      {!ended && waiting && <Waiting code={seat.code} why={waiting} leave={leave} />}
      {!ended && request && <RequestBar connection={connection} request={request} />}
      {!ended && lobby && game && <Lobby game={game} connection={connection} lobby={lobby} />}
      {!ended && match && (
        <TrickTable
          playback={playback}
          send={(move) => connection.move(move)}
          again={again}
          note={next && t(NEXT_GAME_NOTES[next])}
          reaction={connection.reaction.value}
        >
          <Button icon="speech" label={t("React")} onClick={() => react(connection)} />
        </TrickTable>
      )}
      {!ended && !connection.connected.value && (
        <p class="toast connecting" role="status">
          {t("Connecting to the table…")}
        </p>
      )}
    </Frame>
  );
}
