/** A table with friends, at `/join/CODE`: taking a seat, the lobby, and the game. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { go } from "../../app/route.ts";
import { gameInfo } from "../../engine/catalog.ts";
import { asAppError } from "../../engine/errors.ts";
import { call } from "../../engine/routes.ts";
import type { Seat } from "../../storage/schema.ts";
import { Button } from "../../ui/controls.tsx";
import { closeSheet, confirm, openSheet, Sheet } from "../../ui/sheets.tsx";
import { Panel } from "../game/Panels.tsx";
import { Tally } from "../tally/Tally.tsx";
import { Frame } from "../tricks/Frame.tsx";
import { Playback } from "../tricks/playback.ts";
import { TrickTable } from "../tricks/TrickTable.tsx";
import { Line } from "./connection.ts";
import { EnterCode, Nickname } from "./Joining.tsx";
import { Invitation, Lobby } from "./Lobby.tsx";
import { RemoveButton, RequestBar } from "./Players.tsx";
import { dropSeat, joinTable, keepSeat, onSeatGone, seats } from "./seats.ts";
import { keepScreenAwake } from "./wakeLock.ts";

const GONE = ["seat-lost", "no-table", "expired"];

const NoWayIn = ({ why }: { why: string }) => (
  <main class="felt">
    <Panel title="Can't join this table" place="over">
      <p role="alert">{why}</p>
      <div class="buttons">
        <Button label="Home" onClick={() => go("/")} />
        <Button label="Enter a code" onClick={() => openSheet(<EnterCode />)} />
        <Button label="Try again" primary first onClick={() => location.reload()} />
      </div>
    </Panel>
  </main>
);

const Waiting = ({ code, why, leave }: { code: string; why: string; leave(): unknown }) => (
  <main class="felt">
    <Panel title={`Waiting to join table ${code}`} place="over">
      <p role="status">{why}</p>
      <div class="buttons">
        <Button label="Cancel" onClick={leave} />
      </div>
    </Panel>
  </main>
);

const MOVED_ON = {
  lobby: "Another player is ready for a rematch.",
  game: "The next game has started. A bot plays for you until you join it.",
};

function react(line: Line): void {
  const say = (which: number) => {
    closeSheet();
    void line.send("react", { which });
  };
  openSheet(
    <Sheet title="Say something" small>
      <div class="menu">
        {line.welcome.value?.reactions.map((words, which) => (
          <Button key={words} label={words} first={!which} onClick={() => say(which)} />
        ))}
      </div>
    </Sheet>,
  );
}

function Seated({ seat }: { seat: Seat }) {
  const playback = useMemo(() => new Playback(), []);
  const line = useMemo(() => new Line(seat, (match) => playback.add(match)), []);
  const [game, lobby, ended] = [gameInfo(seat.game), line.lobby.value, line.ended.value];
  const match = playback.frame.value?.match;
  const [waiting, next, request] = [line.waiting.value, line.next.value, line.requests.value[0]];
  useLayoutEffect(() => {
    keepSeat(seat).catch(() => {});
    return () => {
      line.close();
      playback.close();
    };
  }, []);
  useLayoutEffect(() => {
    if (ended) {
      // The token is the only way to a result, so it stays until that is stored.
      if (GONE.includes(ended.code))
        line.resultStored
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
    if (inPlay && !(await confirm("Leave this table?", "A bot takes your seat.", "Leave", "Stay")))
      return;
    // Without a line the table can't be told, so the seat stays ours to come back to.
    const told = line.connected.value;
    if (told && !waiting) void line.send("leave");
    line.close();
    if (told) await dropSeat(seat.code);
    go(`/${seat.game}`);
  };
  const invitation = () =>
    openSheet(
      <Sheet title="Invitation" small>
        <Invitation line={line} />
      </Sheet>,
    );
  const again = (
    <>
      <Button icon="tally" label="Tally" onClick={() => openSheet(<Tally game={game} />)} />
      <Button
        icon="play"
        label={next === "game" ? "Join the game" : "Rematch"}
        pad="A"
        primary
        first
        onClick={() => line.send("rematch")}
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
      tool={<Button icon="leave" label="Leave" onClick={leave} />}
      menu={
        <>
          <Button icon="link" label="Invitation" onClick={invitation} />
          <RemoveButton line={line} />
        </>
      }
    >
      {ended && <NoWayIn why={ended.message} />}
      {!ended && waiting && <Waiting code={seat.code} why={waiting} leave={leave} />}
      {!ended && request && <RequestBar line={line} request={request} />}
      {!ended && lobby && game && <Lobby game={game} line={line} lobby={lobby} />}
      {!ended && match && (
        <TrickTable
          playback={playback}
          send={(move) => line.send("move", { move })}
          again={again}
          note={next && MOVED_ON[next]}
          reaction={line.reaction.value}
        >
          <Button icon="speech" label="React" onClick={() => react(line)} />
        </TrickTable>
      )}
      {!ended && !line.connected.value && (
        <p class="toast connecting" role="status">
          Connecting to the table…
        </p>
      )}
    </Frame>
  );
}

export function Friends({ typed }: { typed: string }) {
  const state = useSignal<{ seat?: Seat; table?: { code: string; game: string }; why?: string }>(
    {},
  );
  useLayoutEffect(() => {
    const look = async () => {
      const held = await seats();
      const own = (code: string) => held.find((seat) => seat.code === code);
      if (own(typed)) return { seat: own(typed) };
      const table = await call<{ code: string; game: string }>("tables/find", { code: typed });
      history.replaceState(null, "", `/join/${table.code}`);
      return { table, seat: own(table.code) };
    };
    void look()
      .catch((error) => ({ why: asAppError(error).message }))
      .then((found) => {
        state.value = found;
      });
  }, []);
  const { seat, table, why } = state.value;
  if (seat) return <Seated seat={seat} />;
  const take = async (nickname: string) => {
    state.value = { seat: await joinTable(table?.code ?? "", nickname) };
  };
  return (
    <Frame game={gameInfo(table?.game ?? "")}>
      {why && <NoWayIn why={why} />}
      {table && (
        <main class="felt">
          <Panel title={`Join table ${table.code}`} place="over">
            <Nickname action="Take a seat" take={take} />
          </Panel>
        </main>
      )}
    </Frame>
  );
}
