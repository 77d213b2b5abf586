/** Before a game with friends: the invitation, the seats and the options. */
import type { GameInfo } from "../../engine/catalog.ts";
import { Button } from "../../ui/controls.tsx";
import { shareText } from "../../ui/share.ts";
import { Setting } from "../settings/Settings.tsx";
import type { Line, Lobby as State } from "./connection.ts";
import { RemoveButton } from "./Players.tsx";
import { optionsOf } from "./seats.ts";

export function Invitation({ line }: { line: Line }) {
  const { link = "", note } = line.welcome.value ?? {};
  const path = Math.max(0, link.lastIndexOf("/join/"));
  return (
    <div class="invitation">
      <div>
        <p class="code" data-code={line.seat.code}>
          {line.seat.code}
        </p>
        <p class="note link">
          {link.slice(0, path)}
          <wbr />
          {link.slice(path)}
        </p>
        <Button icon="link" label="Share the link" onClick={() => shareText(link)} />
      </div>
      {link && (
        <img src={`/api/qr?link=${encodeURIComponent(link)}`} alt="The link, as a QR code" />
      )}
      {note && <p class="note">{note}</p>}
    </div>
  );
}

export function Lobby({ game, line, lobby }: { game: GameInfo; line: Line; lobby: State }) {
  const { you, seats, options, manages, note } = lobby;
  const caption = (seat: number) => {
    if (seat === you) return "you";
    if (!seats[seat]?.name) return "sit here";
    return seats[seat].note || (manages ? "swap seats" : "seated");
  };
  // Partners sit opposite, so side by side here.
  const order = game.partners ? [0, 2, 1, 3] : [0, 1, 2, 3];
  return (
    <main class="lobby">
      <section aria-label="Invitation">
        <h2>Invite your friends</h2>
        <Invitation line={line} />
      </section>
      <section aria-label="Seats and options">
        <h2>{game.partners ? "Seats, in pairs of partners" : "Seats"}</h2>
        <div class={game.partners ? "seats partners" : "seats"}>
          {order.map((seat) => (
            <button
              key={seat}
              type="button"
              aria-current={seat === you || undefined}
              aria-disabled={(!manages && seat !== you && !!seats[seat]?.name) || undefined}
              onClick={() => line.send("sit", { seat })}
            >
              <bdi>{seats[seat]?.name || "Empty"}</bdi>
              <small>{caption(seat)}</small>
            </button>
          ))}
        </div>
        {optionsOf(game).map((option) => (
          <Setting
            key={option.key}
            option={option}
            value={options[option.name]}
            change={(value) => line.send("option", { key: option.name, value })}
          />
        ))}
        <RemoveButton line={line} />
      </section>
      <footer data-waiting={!manages || undefined}>
        <Button
          dim={!manages}
          icon="play"
          label="Start"
          pad="A"
          primary
          first
          onClick={() => line.send("start")}
        />
        <p class="note">{note}</p>
      </footer>
    </main>
  );
}
