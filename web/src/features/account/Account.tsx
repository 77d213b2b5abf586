/** The account: its state, and what its owner can do with it. */

import { useLayoutEffect } from "preact/hooks";
import { today } from "../../engine/environment.ts";
import { call, type Who } from "../../engine/routes.ts";
import { withDatabase } from "../../storage/db.ts";
import { Button } from "../../ui/controls.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { report, tell } from "../../ui/notices.ts";
import { saveFile } from "../../ui/share.ts";
import { closeSheet, confirm, openSheet, Sheet } from "../../ui/sheets.tsx";
import { deleteAccount, goOnWithoutAccount, signOut } from "./owner.ts";
import { PASSWORD_RULE, RecoveryCode, SignIn } from "./SignIn.tsx";
import { lapsed, link, sync, syncStatus } from "./sync.ts";

export function SyncStatus() {
  const state = syncStatus.value;
  if (!link.value) return null;
  let words = state === "synced" ? "Up to date." : "Syncing…";
  if (typeof state !== "string")
    words = lapsed() ? "Sign in again to sync." : `Not synced yet. ${state.message}`;
  return (
    <p class="note" role="status" data-sync={typeof state === "string" ? state : state.code}>
      <bdi>{link.value.name}</bdi>: {words}
    </p>
  );
}

/** Tells a password manager whose password the form is about. */
const Owner = () => <input hidden autocomplete="username" value={link.value?.name} />;

function ChangePassword() {
  const submit = async (fields: object) => {
    await call("account/password", fields);
    closeSheet();
    tell("Password changed. Your other devices are signed out.");
  };
  return (
    <Sheet title="Change password" small>
      <Form action="Change it" submit={submit}>
        <Owner />
        <Field label="Current password" name="password" fill="current-password" first />
        <Field label="New password" name="new_password" fill="new-password" note={PASSWORD_RULE} />
      </Form>
    </Sheet>
  );
}

function NewCode() {
  const submit = async (fields: object) => {
    const { recovery_code } = await call<Required<Who>>("account/recovery-code", fields);
    closeSheet();
    openSheet(<RecoveryCode code={recovery_code} />);
  };
  return (
    <Sheet title="New recovery code" small>
      <p>The old one stops working.</p>
      <Form action="Make it" submit={submit}>
        <Owner />
        <Field label="Password" name="password" fill="current-password" first />
      </Form>
    </Sheet>
  );
}

const Delete = () => (
  <Sheet title="Delete this account?" small>
    <p>
      Its results, its daily calendar and its settings go for good, from the server and from all
      your devices. Download them first if you want a copy. Games in progress stay.
    </p>
    <Form action="Delete for good" submit={({ password = "" }) => deleteAccount(password)}>
      <Owner />
      <Field label="Password" name="password" fill="current-password" first />
    </Form>
  </Sheet>
);

const DAY_MS = 24 * 3600 * 1000;

async function leave(everywhere: boolean): Promise<void> {
  const seats = await withDatabase((db) => db.getAll("seats"));
  const text = [
    "Your results, settings and games in progress leave this device, and come back when you sign in again.",
    ...seats
      .filter(({ used }) => used > Date.now() - DAY_MS)
      .map(({ code }) => `At table ${code}, a bot plays for you until then.`),
  ];
  if (lapsed())
    text.push("They open only for this account. If the server has lost it, export them first.");
  const title = everywhere ? "Sign out everywhere?" : "Sign out?";
  if (await confirm(title, text.join(" "), "Sign out", "Stay")) await signOut(everywhere);
}

async function unlink(): Promise<void> {
  const text =
    "Your results and games stay on this device, for anyone who uses it, and don't sync.";
  if (await confirm("Go on without an account?", text, "Go on", "Cancel"))
    await goOnWithoutAccount();
}

async function download(): Promise<void> {
  await sync();
  saveFile(`ridgeline-account-${today()}.json`, JSON.stringify(await call("account/export")));
}

function Account() {
  useLayoutEffect(() => void sync(), []);
  const signOutHere = (
    <Button icon="leave" label="Sign out" onClick={() => leave(false).catch(report)} />
  );
  if (!link.value || lapsed()) {
    return (
      <Sheet title="Account" small>
        {link.value ? (
          <SyncStatus />
        ) : (
          <p>
            An account carries your tally and settings between devices. It needs no e-mail, and
            nothing else needs it.
          </p>
        )}
        <SignIn />
        {link.value && (
          <div class="buttons">
            {signOutHere}
            <Button label="Go on without an account" onClick={() => unlink().catch(report)} />
          </div>
        )}
      </Sheet>
    );
  }
  return (
    <Sheet title="Account" small>
      <SyncStatus />
      <div class="menu account">
        <Button icon="restart" label="Sync now" onClick={sync} />
        <Button icon="download" label="Download all" onClick={() => download().catch(report)} />
        {signOutHere}
        <Button
          icon="leave"
          label="Sign out everywhere"
          onClick={() => leave(true).catch(report)}
        />
        <Button icon="pen" label="Change password" onClick={() => openSheet(<ChangePassword />)} />
        <Button icon="keys" label="New recovery code" onClick={() => openSheet(<NewCode />)} />
        <Button icon="close" label="Delete account" onClick={() => openSheet(<Delete />)} />
      </div>
    </Sheet>
  );
}

export const AccountButton = () => (
  <Button
    icon="person"
    label={link.value ? "Account" : "Sign in to sync"}
    onClick={() => openSheet(<Account />)}
  />
);
