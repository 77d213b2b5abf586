/** The steps on the way to a room: a nickname, a code, and being turned away. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { go } from "../../app/route.ts";
import { t } from "../../engine/i18n.ts";
import type { ChooseHostRequest } from "../../engine/protocol.ts";
import { call } from "../../engine/routes.ts";
import { readProfile } from "../../storage/db.ts";
import { seats } from "../../storage/seats.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, openDialog } from "../../ui/dialogs.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { HostField } from "../account/SignIn.tsx";
import { Panel } from "../game/Panels.tsx";
import { rooms } from "./routes.ts";

const chooseHost = (address: string | undefined) =>
  address && call("host", { address } satisfies ChooseHostRequest);

export function Nickname(props: { action: string; take(nickname: string): Promise<unknown> }) {
  const last = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    const recall = async () => {
      const { nickname, sync } = await readProfile();
      return (await seats())[0]?.nickname ?? (nickname || sync?.name);
    };
    void recall()
      .catch(() => "")
      .then((name = "") => {
        last.value = name;
      });
  }, []);
  const submit = async ({ address, nickname = "" }: Record<string, string>) => {
    await chooseHost(address);
    await props.take(nickname);
  };
  return (
    <Form action={props.action} submit={submit}>
      <HostField />
      <Field label={t("Nickname")} name="nickname" fill="nickname" value={last.value} first />
    </Form>
  );
}

export function EnterCode() {
  const submit = async ({ address, code = "" }: Record<string, string>) => {
    await chooseHost(address);
    go(`/join/${(await rooms.find({ code })).code}`);
  };
  return (
    <Dialog title={t("Join a table")} small>
      <Form action={t("Join")} submit={submit}>
        <HostField />
        <Field
          label={t("Code")}
          name="code"
          fill="off"
          note={t("The four letters that your friend sees.")}
          first
        />
      </Form>
    </Dialog>
  );
}

export const CannotJoin = ({ why }: { why: string }) => (
  <main class="felt">
    <Panel title={t("Can't join this table")} place="over">
      <p role="alert">{why}</p>
      <div class="buttons">
        <Button label={t("Home")} onClick={() => go("/")} />
        <Button label={t("Enter a code")} onClick={() => openDialog(<EnterCode />)} />
        <Button label={t("Try again")} primary first onClick={() => location.reload()} />
      </div>
    </Panel>
  </main>
);
