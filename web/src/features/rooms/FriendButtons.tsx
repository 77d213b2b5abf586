/** The buttons that lead from a game's own screen to a room. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { go } from "../../app/route.ts";
import type { GameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import { seats } from "../../storage/seats.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, openDialog } from "../../ui/dialogs.tsx";
import { report } from "../../ui/notices.ts";
import type { FriendButtons } from "../tricks/AgainstBots.tsx";
import { EnterCode, Nickname } from "./Joining.tsx";
import { newRoom } from "./seats.ts";

function invite(game: GameInfo): void {
  const take = async (nickname: string) => go(`/join/${(await newRoom(game, nickname)).code}`);
  openDialog(
    <Dialog title={t("Play with friends")} small>
      <p>{t("You get a code and a link for them. Nobody needs an account.")}</p>
      <Nickname action={t("Make a table")} take={take} />
    </Dialog>,
  );
}

export function useFriendButtons(game: GameInfo): FriendButtons {
  const held = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    seats().then((all) => {
      held.value = all.find((seat) => seat.game === game.id)?.code;
    }, report);
  }, []);
  const code = held.value;
  return {
    invite: <Button icon="person" label={t("Play with friends")} onClick={() => invite(game)} />,
    enterCode: (
      <Button icon="keys" label={t("Enter a code")} onClick={() => openDialog(<EnterCode />)} />
    ),
    back: code && (
      <Button
        icon="person"
        label={t("Back to table {code}", { code })}
        onClick={() => go(`/join/${code}`)}
      />
    ),
  };
}
