/** The screen at `/join/CODE`. It finds the room, and asks a newcomer for a nickname. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { gameInfo } from "../../engine/catalog.ts";
import { asAppError } from "../../engine/errors.ts";
import { t } from "../../engine/i18n.ts";
import type { FoundRoom } from "../../engine/protocol.ts";
import type { Seat } from "../../storage/schema.ts";
import { seats } from "../../storage/seats.ts";
import { Panel } from "../game/Panels.tsx";
import { Frame } from "../tricks/Frame.tsx";
import { CannotJoin, Nickname } from "./Joining.tsx";
import { rooms } from "./routes.ts";
import { Seated } from "./Seated.tsx";
import { joinRoom } from "./seats.ts";

export function RoomScreen({ typed }: { typed: string }) {
  const state = useSignal<{ seat?: Seat; room?: FoundRoom; why?: string }>({});
  useLayoutEffect(() => {
    const look = async () => {
      const held = await seats();
      const own = (code: string) => held.find((seat) => seat.code === code);
      if (own(typed)) return { seat: own(typed) };
      const room = await rooms.find({ code: typed });
      history.replaceState(null, "", `/join/${room.code}`);
      return { room, seat: own(room.code) };
    };
    void look()
      .catch((error) => ({ why: asAppError(error).message }))
      .then((found) => {
        state.value = found;
      });
  }, []);
  const { seat, room, why } = state.value;
  if (seat) return <Seated seat={seat} />;
  const take = async (nickname: string) => {
    state.value = { seat: await joinRoom(room?.code ?? "", nickname) };
  };
  return (
    <Frame game={gameInfo(room?.game ?? "")}>
      {why && <CannotJoin why={why} />}
      {room && (
        <main class="felt">
          <Panel title={t("Join table {code}", { code: room.code })} place="over">
            <Nickname action={t("Take a seat")} take={take} />
          </Panel>
        </main>
      )}
    </Frame>
  );
}
