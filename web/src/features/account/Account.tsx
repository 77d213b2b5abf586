/** The account: its state, and what its owner can do with it. */

import { useLayoutEffect } from "preact/hooks";
import { today } from "../../engine/environment.ts";
import { t, tx } from "../../engine/i18n.ts";
import { call } from "../../engine/routes.ts";
import { withDatabase } from "../../storage/db.ts";
import { Button } from "../../ui/controls.tsx";
import { closeDialog, confirm, Dialog, openDialog } from "../../ui/dialogs.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { report, tell } from "../../ui/notices.ts";
import { saveFile } from "../../ui/share.ts";
import { deleteAccount, goOnWithoutAccount, signOut } from "./owner.ts";
import { post } from "./routes.ts";
import { PASSWORD_RULE, RecoveryCode, SignIn } from "./SignIn.tsx";
import { lapsed, signedIn, sync, syncStatus } from "./sync.ts";

export function SyncStatus() {
  const state = syncStatus.value;
  if (!signedIn.value) return null;
  const name = <bdi>{signedIn.value.name}</bdi>;
  const failure = typeof state === "string" ? undefined : state;
  let words = tx("{name}: Syncing…", { name });
  if (state === "synced") words = tx("{name}: Up to date.", { name });
  else if (lapsed()) words = tx("{name}: Sign in again to sync.", { name });
  else if (failure) words = [...tx("{name}: Not synced yet.", { name }), " ", failure.message];
  return (
    <p class="note" role="status" data-sync={failure?.code ?? state}>
      {words}
    </p>
  );
}

/** Tells a password manager whose password the form is about. */
const Owner = () => <input hidden autocomplete="username" value={signedIn.value?.name} />;

function ChangePassword() {
  const submit = async ({ password = "", new_password = "" }) => {
    await post("account/password", { password, new_password });
    closeDialog();
    tell(t("Password changed. Your other devices are signed out."));
  };
  return (
    <Dialog title={t("Change password")} small>
      <Form action={t("Change it")} submit={submit}>
        <Owner />
        <Field label={t("Current password")} name="password" fill="current-password" first />
        <Field
          label={t("New password")}
          name="new_password"
          fill="new-password"
          note={t(PASSWORD_RULE)}
        />
      </Form>
    </Dialog>
  );
}

function NewCode() {
  const submit = async ({ password = "" }) => {
    const { recovery_code } = await post("account/recovery-code", { password });
    closeDialog();
    openDialog(<RecoveryCode code={recovery_code} />);
  };
  return (
    <Dialog title={t("New recovery code")} small>
      <p>{t("The old one stops working.")}</p>
      <Form action={t("Make a new code")} submit={submit}>
        <Owner />
        <Field label={t("Password")} name="password" fill="current-password" first />
      </Form>
    </Dialog>
  );
}

const Delete = () => (
  <Dialog title={t("Delete this account?")} small>
    <p>
      {t(
        "Its results, its daily calendar, its journey and its settings go for good, from the server and from all your devices. Download them first if you want a copy. Games in progress stay.",
      )}
    </p>
    <p>
      {t(
        "The moves of your finished deals and your challenges, which only your devices keep, go too. Export keeps a copy.",
      )}
    </p>
    <Form action={t("Delete for good")} submit={({ password = "" }) => deleteAccount(password)}>
      <Owner />
      <Field label={t("Password")} name="password" fill="current-password" first />
    </Form>
  </Dialog>
);

const DAY_MS = 24 * 3600 * 1000;

async function askToSignOut(everywhere: boolean): Promise<void> {
  const seats = await withDatabase((db) => db.getAll("seats"));
  const text = [
    t(
      "Your results, settings and games in progress leave this device, and come back when you sign in again.",
    ),
    ...seats
      .filter(({ used }) => used > Date.now() - DAY_MS)
      .map(({ code }) => t("At table {code}, a bot plays for you until then.", { code })),
  ];
  if (lapsed())
    text.push(t("They open only for this account. If the server has lost it, export them first."));
  const title = everywhere ? t("Sign out everywhere?") : t("Sign out?");
  if (await confirm(title, text.join(" "), t("Sign out"), t("Stay"))) await signOut(everywhere);
}

async function askToGoOnWithout(): Promise<void> {
  const text = t(
    "Your results and games stay on this device, for anyone who uses it, and don't sync.",
  );
  if (await confirm(t("Go on without an account?"), text, t("Go on"), t("Cancel")))
    await goOnWithoutAccount();
}

async function download(): Promise<void> {
  await sync();
  saveFile(`ridgeline-account-${today()}.json`, JSON.stringify(await call("account/export")));
}

function Account() {
  useLayoutEffect(() => void sync(), []);
  const signOutHere = (
    <Button icon="leave" label={t("Sign out")} onClick={() => askToSignOut(false).catch(report)} />
  );
  if (!signedIn.value || lapsed()) {
    return (
      <Dialog title={t("Account")} small>
        {signedIn.value ? (
          <SyncStatus />
        ) : (
          <p>
            {t(
              "An account carries your statistics and settings between devices. It needs no e-mail, and nothing else needs it.",
            )}
          </p>
        )}
        <SignIn />
        {signedIn.value && (
          <div class="buttons">
            {signOutHere}
            <Button
              label={t("Go on without an account")}
              onClick={() => askToGoOnWithout().catch(report)}
            />
          </div>
        )}
      </Dialog>
    );
  }
  return (
    <Dialog title={t("Account")} small>
      <SyncStatus />
      <div class="menu account">
        <Button icon="restart" label={t("Sync now")} onClick={sync} />
        <Button
          icon="download"
          label={t("Download all")}
          onClick={() => download().catch(report)}
        />
        {signOutHere}
        <Button
          icon="leave"
          label={t("Sign out everywhere")}
          onClick={() => askToSignOut(true).catch(report)}
        />
        <Button
          icon="pen"
          label={t("Change password")}
          onClick={() => openDialog(<ChangePassword />)}
        />
        <Button
          icon="keys"
          label={t("New recovery code")}
          onClick={() => openDialog(<NewCode />)}
        />
        <Button icon="close" label={t("Delete account")} onClick={() => openDialog(<Delete />)} />
      </div>
    </Dialog>
  );
}

export const AccountButton = () => (
  <Button
    icon="person"
    label={signedIn.value ? t("Account") : t("Sign in to sync")}
    onClick={() => openDialog(<Account />)}
  />
);
