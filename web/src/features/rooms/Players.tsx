/** Deciding who sits in a room: answering a request for a seat, and removing a player. */

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../engine/i18n.ts";
import type { SeatRequest } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialog, confirm, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { announce } from "../../ui/notices.ts";
import type { RoomConnection } from "./connection.ts";

function admit(connection: RoomConnection, { player, name, seats }: SeatRequest): void {
  const give = (seat: number) => void connection.send({ do: "admit", player, seat });
  const [only, another] = seats;
  if (only && !another) {
    give(only[0]);
    return;
  }
  const choose = (seat: number) => {
    closeDialog();
    give(seat);
  };
  openDialog(
    <Dialog title={t("Whose seat does {name} take?", { name })} small>
      <div class="menu">
        {seats.map(([seat, label], index) => (
          <Button key={seat} label={label} first={!index} onClick={() => choose(seat)} />
        ))}
      </div>
    </Dialog>,
  );
}

/** Not a dialog, which would take the tap or key that was meant for a card. */
export function RequestBar({
  connection,
  request,
}: {
  connection: RoomConnection;
  request: SeatRequest;
}) {
  const { player, text } = request;
  useLayoutEffect(() => announce(text), [player]);
  return (
    <section class="seat-request" aria-label={t("Request for a seat")}>
      <p>{text}</p>
      <Button label={t("Refuse")} onClick={() => connection.send({ do: "refuse", player })} />
      <Button label={t("Let in")} primary onClick={() => admit(connection, request)} />
    </section>
  );
}

function RemoveSheet({ connection }: { connection: RoomConnection }) {
  const remove = async (player: number, name: string) => {
    closeDialog();
    const text = connection.lobby.value
      ? t("The seat becomes free.")
      : t("A bot plays in that seat.");
    if (await confirm(t("Remove {name}?", { name }), text, t("Remove"), t("Cancel")))
      await connection.send({ do: "remove", player });
  };
  return (
    <Dialog title={t("Remove a player")} small>
      <div class="menu">
        {connection.removable.value.map(({ player, name }) => (
          <Button key={player} label={name} onClick={() => remove(player, name)} />
        ))}
      </div>
    </Dialog>
  );
}

export function RemoveButton({ connection }: { connection: RoomConnection }) {
  if (!connection.removable.value.length) return null;
  const open = () => openDialog(<RemoveSheet connection={connection} />);
  return <Button icon="person" label={t("Remove a player")} onClick={open} />;
}
