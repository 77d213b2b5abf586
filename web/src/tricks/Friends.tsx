/** A table with friends, at `/join/CODE`: taking a seat, the lobby, and the game. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { call } from "../core/api.ts";
import { gameInfo } from "../core/catalog.ts";
import { asTrouble } from "../core/trouble.ts";
import { Panel } from "../screens/Panels.tsx";
import { Tally } from "../screens/Tally.tsx";
import type { Seat } from "../store/shapes.ts";
import { Button } from "../ui/controls.tsx";
import { go } from "../ui/route.ts";
import { closeSheet, confirm, openSheet, Sheet } from "../ui/sheets.tsx";
import { Arena } from "./Arena.tsx";
import { Frame } from "./Frame.tsx";
import { EnterCode, Nickname } from "./Joining.tsx";
import { Invitation, Lobby } from "./Lobby.tsx";
import { Line } from "./line.ts";
import { Reel } from "./reel.ts";
import { dropSeat, joinTable, keepSeat, seats } from "./seats.ts";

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
  const reel = useMemo(() => new Reel(), []);
  const line = useMemo(() => new Line(seat, (match) => reel.add(match)), []);
  const [game, lobby, ended] = [gameInfo(seat.game), line.lobby.value, line.ended.value];
  const match = reel.frame.value?.match;
  useLayoutEffect(() => {
    keepSeat(seat).catch(() => {});
    return () => {
      line.close();
      reel.close();
    };
  }, []);
  useLayoutEffect(() => {
    if (ended && GONE.includes(ended.code)) dropSeat(seat.code).catch(() => {});
  }, [ended]);

  const leave = async () => {
    const inPlay = match && match.phase !== "over";
    if (inPlay && !(await confirm("Leave this table?", "A bot takes your seat.", "Leave", "Stay")))
      return;
    // Without a line the table can't be told, so the seat stays ours to come back to.
    const told = line.connected.value;
    if (told) void line.send("leave");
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
        label="Rematch"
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
      menu={<Button icon="link" label="Invitation" onClick={invitation} />}
    >
      {ended && <NoWayIn why={ended.message} />}
      {!ended && lobby && game && <Lobby game={game} line={line} lobby={lobby} />}
      {!ended && match && (
        <Arena
          reel={reel}
          send={(move) => line.send("move", { move })}
          again={again}
          reaction={line.reaction.value}
        >
          <Button icon="speech" label="React" onClick={() => react(line)} />
        </Arena>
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
      .catch((error) => ({ why: asTrouble(error).message }))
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
