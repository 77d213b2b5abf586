/** The account: its state, and what its owner can do with it. */

import { deleteAccount, signOut } from "../account/owner.ts";
import { lapsed, link, sync, syncState } from "../account/sync.ts";
import { call, type Who } from "../core/api.ts";
import { today } from "../core/world.ts";
import { Button } from "../ui/controls.tsx";
import { Field, Form } from "../ui/forms.tsx";
import { report, tell } from "../ui/notices.ts";
import { saveFile } from "../ui/share.ts";
import { closeSheet, confirm, openSheet, Sheet } from "../ui/sheets.tsx";
import { PASSWORD_RULE, RecoveryCode, SignIn } from "./SignIn.tsx";

export function SyncState() {
  const state = syncState.value;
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
      Its results and settings go for good, from the server and from this device. Download them
      first if you want a copy.
    </p>
    <Form action="Delete for good" submit={({ password = "" }) => deleteAccount(password)}>
      <Owner />
      <Field label="Password" name="password" fill="current-password" first />
    </Form>
  </Sheet>
);

async function leave(everywhere: boolean): Promise<void> {
  const text = "Your results and deals leave this device, and come back when you sign in again.";
  if (await confirm(everywhere ? "Sign out everywhere?" : "Sign out?", text, "Sign out", "Stay"))
    await signOut(everywhere).catch(report);
}

async function download(): Promise<void> {
  await sync();
  saveFile(`ridgeline-account-${today()}.json`, JSON.stringify(await call("account/export")));
}

function Account() {
  const signOutHere = <Button icon="leave" label="Sign out" onClick={() => leave(false)} />;
  if (!link.value || lapsed()) {
    return (
      <Sheet title="Account" small>
        {link.value ? (
          <SyncState />
        ) : (
          <p>
            An account carries your tally and settings between devices. It needs no e-mail, and
            nothing else needs it.
          </p>
        )}
        <SignIn />
        {link.value && <div class="buttons">{signOutHere}</div>}
      </Sheet>
    );
  }
  return (
    <Sheet title="Account" small>
      <SyncState />
      <div class="menu account">
        <Button icon="restart" label="Sync now" onClick={sync} />
        <Button icon="download" label="Download all" onClick={() => download().catch(report)} />
        {signOutHere}
        <Button icon="leave" label="Sign out everywhere" onClick={() => leave(true)} />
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
