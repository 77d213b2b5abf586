/** The short ways to a table with friends: a nickname, or a code. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { go } from "../../app/route.ts";
import { call } from "../../engine/routes.ts";
import { readProfile } from "../../storage/db.ts";
import { Field, Form } from "../../ui/forms.tsx";
import { Sheet } from "../../ui/sheets.tsx";
import { HostField } from "../account/SignIn.tsx";
import { seats } from "./seats.ts";

const reach = (address: string | undefined) => address && call("host", { address });

export function Nickname(props: { action: string; take(nickname: string): Promise<unknown> }) {
  const last = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    const recall = async () => (await seats())[0]?.nickname ?? (await readProfile()).sync?.name;
    void recall()
      .catch(() => "")
      .then((name = "") => {
        last.value = name;
      });
  }, []);
  const submit = async ({ address, nickname = "" }: Record<string, string>) => {
    await reach(address);
    await props.take(nickname);
  };
  return (
    <Form action={props.action} submit={submit}>
      <HostField />
      <Field label="Nickname" name="nickname" fill="nickname" value={last.value} first />
    </Form>
  );
}

export function EnterCode() {
  const submit = async ({ address, code }: Record<string, string>) => {
    await reach(address);
    go(`/join/${(await call<{ code: string }>("tables/find", { code })).code}`);
  };
  return (
    <Sheet title="Join a table" small>
      <Form action="Join" submit={submit}>
        <HostField />
        <Field
          label="Code"
          name="code"
          fill="off"
          note="The four letters that your friend sees."
          first
        />
      </Form>
    </Sheet>
  );
}
