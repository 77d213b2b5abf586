/** The ways into an account: signing in, making one, and the recovery code. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { arrive } from "../account/owner.ts";
import { link } from "../account/sync.ts";
import { call, type Who } from "../core/api.ts";
import { Button, Choices } from "../ui/controls.tsx";
import { Field, Form } from "../ui/forms.tsx";
import { tell } from "../ui/notices.ts";
import { copyText } from "../ui/share.ts";
import { closeSheet, openSheet, Sheet } from "../ui/sheets.tsx";

export const PASSWORD_RULE = "8 to 128 characters. A few words make a good one.";

const WAYS = {
  "account/sign-in": "Sign in",
  account: "Create account",
  "account/recover": "Set the password",
};

export const RecoveryCode = ({ code }: { code: string }) => (
  <Sheet title="Your recovery code" small firm>
    <p>
      Keep it somewhere safe. It is the only way to reset a lost password, and it is not shown
      again.
    </p>
    <p class="recovery-code">{code}</p>
    <div class="buttons">
      <Button label="Copy" first onClick={async () => (await copyText(code)) && tell("Copied.")} />
      <Button label="I have saved it" primary onClick={closeSheet} />
    </div>
  </Sheet>
);

interface Host {
  relay: boolean;
  address?: string | null;
}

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
  const note = "A Ridgeline server, as https://cards.example.org";
  return (
    host.value?.relay && (
      <Field
        label="Server"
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
  const submit = async ({ address, ...fields }: Record<string, string>) => {
    if (address) await call("host", { address });
    const who = await call<Who>(way.value, fields);
    if (who.recovery_code) openSheet(<RecoveryCode code={who.recovery_code} />);
    await arrive(who);
  };
  const known = way.value === "account/sign-in";
  return (
    <div class="sign-in">
      <Choices
        label="Account"
        choices={[
          ["account/sign-in", "I have one"],
          ["account", "I am new"],
        ]}
        value={way.value === "account" ? "account" : "account/sign-in"}
        onChange={go}
      />
      <Form key={way.value} action={WAYS[way.value]} submit={submit}>
        <HostField />
        <Field label="Name" name="name" fill="username" value={link.value?.name} />
        {way.value === "account/recover" && (
          <Field label="Recovery code" name="recovery_code" fill="off" />
        )}
        <Field
          label={way.value === "account/recover" ? "New password" : "Password"}
          name={way.value === "account/recover" ? "new_password" : "password"}
          fill={known ? "current-password" : "new-password"}
          note={known ? undefined : PASSWORD_RULE}
        />
      </Form>
      {known && (
        <button type="button" class="quiet" onClick={() => go("account/recover")}>
          I have lost my password
        </button>
      )}
    </div>
  );
}
