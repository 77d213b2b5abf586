/** A lobby's house rules and bots: all can read them, and whoever may start can change them. */

import { useLayoutEffect } from "preact/hooks";
import type { GameInfo } from "../../engine/catalog.ts";
import { botOptions } from "../../engine/houseRules.ts";
import { t } from "../../engine/i18n.ts";
import type { LobbyView, Value } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialog, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { HouseRules, remember } from "../settings/HouseRules.tsx";
import { Setting } from "../settings/Setting.tsx";
import type { RoomConnection } from "./connection.ts";

type Strength = LobbyView["bots"][number];

interface SheetProps {
  game: GameInfo;
  connection: RoomConnection;
}

/** A dialog about the lobby closes when the game starts. */
function useLobby(connection: RoomConnection) {
  const lobby = connection.lobby.value;
  useLayoutEffect(() => {
    if (!lobby) closeDialog();
  }, [!lobby]);
  return lobby;
}

function RulesSheet({ game, connection }: SheetProps) {
  const lobby = useLobby(connection);
  return (
    <Dialog title={t("House rules")} small>
      {lobby?.manages === false && (
        <p class="note">{t("Only the player who starts the game can change them.")}</p>
      )}
      {lobby && (
        <HouseRules
          game={game}
          rules={lobby.options}
          locked={!lobby.manages}
          onChange={(key, value) => connection.send({ do: "option", key, value })}
          onReset={() => connection.send({ do: "usualRules" })}
        />
      )}
    </Dialog>
  );
}

function BotsSheet({ game, connection }: SheetProps) {
  const lobby = useLobby(connection);
  return (
    <Dialog title={t("Bots")} small>
      {lobby &&
        botOptions(game).map((option, index) => {
          const seat = (lobby.you + index + 1) % lobby.seats.length;
          const choose = (strength: Value) => {
            void connection.send({ do: "bot", seat, strength: strength as Strength });
            return remember(option.key, strength);
          };
          return lobby.seats[seat]?.name ? null : (
            <Setting key={option.key} option={option} value={lobby.bots[seat]} change={choose} />
          );
        })}
      <p class="note">{t("A bot that plays for a friend who is away is always strong.")}</p>
    </Dialog>
  );
}

export function LobbyChoices({ lobby, ...sheet }: SheetProps & { lobby: LobbyView }) {
  const { rules, manages, seats } = lobby;
  return (
    <>
      <ul class="lobby-rules" aria-label={t("Rules")} aria-live="polite">
        {(rules.length ? rules : [t("The usual rules")]).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <div class="lobby-choices">
        <Button
          icon="settings"
          label={t("House rules")}
          onClick={() => openDialog(<RulesSheet {...sheet} />)}
        />
        {manages && seats.some((seat) => !seat.name) && (
          <Button
            icon="star"
            label={t("Bots")}
            onClick={() => openDialog(<BotsSheet {...sheet} />)}
          />
        )}
      </div>
    </>
  );
}
