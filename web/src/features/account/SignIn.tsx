/** The ways into an account: signing in, making one, and the recovery code. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { N_, t } from "../../engine/i18n.ts";
import type { Host, Who } from "../../engine/protocol.ts";
import { call } from "../../engine/routes.ts";
import { Button, Choices } from "../../ui/controls.tsx";
import { closeDialog, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { report, tell } from "../../ui/notices.ts";
import { copyText } from "../../ui/share.ts";
import { playedHere } from "./AskToAdd.tsx";
import { signingIn } from "./cookie.ts";
import { finishSignIn } from "./owner.ts";
import { post } from "./routes.ts";
import { signedIn } from "./sync.ts";

export const PASSWORD_RULE = N_("8 to 128 characters. A few words make a good one.");

const WAYS = {
  "account/sign-in": N_("Sign in"),
  account: N_("Create account"),
  "account/recover": N_("Set the password"),
};

function send(
  way: keyof typeof WAYS,
  { name = "", password = "", recovery_code = "", new_password = "" },
): Promise<Who & { recovery_code?: string }> {
  if (way === "account/recover") return post(way, { name, recovery_code, new_password });
  return post(way, { name, password });
}

export const RecoveryCode = ({ code }: { code: string }) => (
  <Dialog title={t("Your recovery code")} small firm>
    <p>
      {t(
        "Keep it somewhere safe. It is the only way to reset a lost password, and it is not shown again.",
      )}
    </p>
    <p class="recovery-code">{code}</p>
    <div class="buttons">
      <Button
        label={t("Copy")}
        first
        onClick={async () => (await copyText(code)) && tell(t("Copied."))}
      />
      <Button label={t("I have saved it")} primary onClick={closeDialog} />
    </div>
  </Dialog>
);

/** The desktop app reaches other people through a server of the player's choice. */
export function HostField() {
  const host = useSignal<Host | null>(null);
  useLayoutEffect(() => {
    // Without an answer the form has no server either, and says so when it is sent.
    call<Host>("host")
      .then((read) => {
        host.value = read;
      })
      .catch(() => {});
  }, []);
  const note = t("A Ridgeline server, as https://cards.example.org");
  return (
    host.value?.relay && (
      <Field
        label={t("Server")}
        name="address"
        fill="url"
        value={host.value.address ?? ""}
        note={note}
      />
    )
  );
}

export function SignIn() {
  const way = useSignal<keyof typeof WAYS>("account/sign-in");
  const go = (to: keyof typeof WAYS) => {
    way.value = to;
  };
  const played = useSignal(false);
  const add = useSignal(true);
  useLayoutEffect(() => {
    playedHere().then((amounts) => {
      played.value = amounts !== null;
    }, report);
  }, []);
  // What another account played here is asked about afterwards, with that account's name.
  const asksHere = way.value === "account" && !signedIn.value;
  const submit = async ({ address, ...fields }: Record<string, string>) => {
    if (address) await call("host", { address });
    const who = await signingIn(() => send(way.value, fields));
    const code = who.recovery_code;
    const saved =
      code && new Promise<void>((done) => openDialog(<RecoveryCode code={code} />, done));
    if (!asksHere) await saved;
    await finishSignIn(who, asksHere ? add.value : undefined);
  };
  const known = way.value === "account/sign-in";
  return (
    <div class="sign-in">
      <Choices
        label={t("Account")}
        choices={[
          ["account/sign-in", t("I have an account")],
          ["account", t("I am new")],
        ]}
        value={way.value === "account" ? "account" : "account/sign-in"}
        onChange={go}
      />
      <Form key={way.value} action={t(WAYS[way.value])} submit={submit}>
        <HostField />
        <Field label={t("Name")} name="name" fill="username" value={signedIn.value?.name} />
        {way.value === "account/recover" && (
          <Field label={t("Recovery code")} name="recovery_code" fill="off" />
        )}
        <Field
          label={way.value === "account/recover" ? t("New password") : t("Password")}
          name={way.value === "account/recover" ? "new_password" : "password"}
          fill={known ? "current-password" : "new-password"}
          note={known ? undefined : t(PASSWORD_RULE)}
        />
        {asksHere && played.value && (
          <button
            type="button"
            class="setting"
            role="switch"
            aria-checked={add.value}
            onClick={() => {
              add.value = !add.value;
            }}
          >
            <span class="words">
              {t("Add what was played here")}
              <small>{t("Otherwise it is put away until you sign out.")}</small>
            </span>
            <span class="switch" />
          </button>
        )}
      </Form>
      {known && (
        <button type="button" class="quiet" onClick={() => go("account/recover")}>
          {t("I have lost my password")}
        </button>
      )}
    </div>
  );
}
