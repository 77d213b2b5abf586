/** Sending a challenge: a nickname the first time, then the link by share sheet, clipboard or QR code. */

import { today } from "../../engine/environment.ts";
import { t, tx } from "../../engine/i18n.ts";
import type { SentChallenge } from "../../engine/protocol.ts";
import { linkTo } from "../../engine/site.ts";
import { readProfile } from "../../storage/db.ts";
import { run } from "../../storage/profile.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialog, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { shareText } from "../../ui/share.ts";

/** A finished deal's save, or the link of a challenge that the player has finished before. */
export type OwnTry = { save: string } | { link: string };

const isOnThisComputer = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

const share = ({ text, link }: SentChallenge) => shareText(`${text}\n${linkTo(link)}`);

async function send(own: OwnTry, nickname: string, before?: () => void): Promise<void> {
  const sent = await run("sendChallenge", { ...own, nickname, today: today() });
  before?.();
  openDialog(<Sent own={own} sent={sent} />);
  await share(sent);
}

function AskNickname({ own, known = "" }: { own: OwnTry; known?: string }) {
  return (
    <Dialog title={t("Challenge a friend")} small>
      <Form
        action={t("Make the link")}
        submit={({ nickname = "" }) => send(own, nickname, closeDialog)}
      >
        <Field
          label={t("Nickname")}
          name="nickname"
          fill="nickname"
          value={known}
          note={t("Whoever gets the link sees it.")}
          first
        />
      </Form>
    </Dialog>
  );
}

function Sent({ own, sent }: { own: OwnTry; sent: SentChallenge }) {
  const link = linkTo(sent.link);
  const rename = () => {
    closeDialog();
    openDialog(<AskNickname own={own} known={sent.nickname} />);
  };
  return (
    <Dialog title={t("Challenge a friend")} kind="sent-challenge" small>
      <QrCode link={link} />
      <div>
        <p data-challenge={link}>
          {tx(
            "A friend who opens this link plays the same deal against {name}, or sees how you compare.",
            {
              name: <bdi>{sent.nickname}</bdi>,
            },
          )}
        </p>
        {sent.note && <p class="note">{sent.note}</p>}
        {isOnThisComputer() && (
          <p class="note">
            {t(
              "Ridgeline runs on this computer, so a friend has to paste the link into “Enter a deal”.",
            )}
          </p>
        )}
        <div class="buttons">
          <Button label={t("Change nickname")} onClick={rename} />
          <Button icon="upload" label={t("Share")} primary first onClick={() => share(sent)} />
        </div>
      </div>
    </Dialog>
  );
}

export async function sendChallenge(own: OwnTry): Promise<void> {
  const { nickname, sync } = await readProfile();
  if (nickname) await send(own, nickname);
  else openDialog(<AskNickname own={own} known={sync?.name} />);
}
