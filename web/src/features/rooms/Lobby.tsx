/** Before a game with friends: the invitation, the seats and the options. */

import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { LobbyView } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { shareText } from "../../ui/share.ts";
import type { RoomConnection } from "./connection.ts";
import { LobbyChoices } from "./LobbyChoices.tsx";
import { RemoveButton } from "./Players.tsx";

export function Invitation({ connection }: { connection: RoomConnection }) {
  const { link = "", note } = connection.welcome.value ?? {};
  const path = Math.max(0, link.lastIndexOf("/join/"));
  return (
    <div class="invitation">
      <div>
        <p class="code" data-code={connection.seat.code}>
          {connection.seat.code}
        </p>
        <p class="note link">
          {link.slice(0, path)}
          <wbr />
          {link.slice(path)}
        </p>
        <Button icon="link" label={t("Share the link")} onClick={() => shareText(link)} />
      </div>
      {link && <QrCode link={link} />}
      {note && <p class="note">{note}</p>}
    </div>
  );
}

export function Lobby({
  game,
  connection,
  lobby,
}: {
  game: GameInfo;
  connection: RoomConnection;
  lobby: LobbyView;
}) {
  const { you, seats, partners, manages, note } = lobby;
  const caption = (seat: number) => {
    if (seat === you) return t("you");
    if (!seats[seat]?.name) return t("or sit here");
    return seats[seat].note || (manages ? t("swap seats") : t("seated"));
  };
  // Partners sit opposite, so side by side here.
  const order = partners ? [0, 2, 1, 3] : [0, 1, 2, 3];
  return (
    <main class="lobby">
      <section aria-label={t("Invitation")}>
        <h2>{t("Invite your friends")}</h2>
        <Invitation connection={connection} />
      </section>
      <section aria-label={t("Seats and options")}>
        <h2>{partners ? t("Seats, in pairs of partners") : t("Seats")}</h2>
        <div class={partners ? "seats partners" : "seats"}>
          {order.map((seat) => (
            <button
              key={seat}
              type="button"
              aria-current={seat === you || undefined}
              aria-disabled={(!manages && seat !== you && !!seats[seat]?.name) || undefined}
              onClick={() => connection.send({ do: "sit", seat })}
            >
              {seats[seat]?.name ? <bdi>{seats[seat].name}</bdi> : <span>{seats[seat]?.note}</span>}
              <small>{caption(seat)}</small>
            </button>
          ))}
        </div>
        <LobbyChoices game={game} connection={connection} lobby={lobby} />
        <RemoveButton connection={connection} />
      </section>
      <footer data-waiting={!manages || undefined}>
        <Button
          dim={!manages}
          icon="play"
          label={t("Start")}
          pad="A"
          primary
          first
          onClick={() => connection.send({ do: "start" })}
        />
        <p class="note">{note}</p>
      </footer>
    </main>
  );
}
