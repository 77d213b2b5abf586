/** Deciding who sits at a table: answering a request for a seat, and removing a player. */
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../ui/controls.tsx";
import { announce } from "../../ui/notices.ts";
import { closeSheet, confirm, openSheet, Sheet } from "../../ui/sheets.tsx";
import type { Line, SeatRequest } from "./connection.ts";

function admit(line: Line, { player, name, seats }: SeatRequest): void {
  const give = (seat: number | undefined) => void line.send("admit", { player, seat });
  if (seats.length === 1) {
    give(seats[0]?.[0]);
    return;
  }
  const choose = (seat: number) => {
    closeSheet();
    give(seat);
  };
  openSheet(
    <Sheet title={`Whose seat does ${name} take?`} small>
      <div class="menu">
        {seats.map(([seat, label], index) => (
          <Button key={seat} label={label} first={!index} onClick={() => choose(seat)} />
        ))}
      </div>
    </Sheet>,
  );
}

/** Not a dialog, which would take the tap or key that was meant for a card. */
export function RequestBar({ line, request }: { line: Line; request: SeatRequest }) {
  const { player, text } = request;
  useLayoutEffect(() => announce(text), [player]);
  return (
    <section class="seat-request" aria-label="Request for a seat">
      <p>{text}</p>
      <Button label="Refuse" onClick={() => line.send("refuse", { player })} />
      <Button label="Let in" primary onClick={() => admit(line, request)} />
    </section>
  );
}

function RemoveSheet({ line }: { line: Line }) {
  const remove = async (player: number, name: string) => {
    closeSheet();
    const text = line.lobby.value ? "The seat becomes free." : "A bot plays in that seat.";
    if (await confirm(`Remove ${name}?`, text, "Remove", "Cancel"))
      await line.send("remove", { player });
  };
  return (
    <Sheet title="Remove a player" small>
      <div class="menu">
        {line.removable.value.map(({ player, name }) => (
          <Button key={player} label={name} onClick={() => remove(player, name)} />
        ))}
      </div>
    </Sheet>
  );
}

export function RemoveButton({ line }: { line: Line }) {
  if (!line.removable.value.length) return null;
  const open = () => openSheet(<RemoveSheet line={line} />);
  return <Button icon="person" label="Remove a player" onClick={open} />;
}
