/** Real forms, so that Enter submits them and password managers know them. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { asAppError } from "../engine/errors.ts";
import { t } from "../engine/i18n.ts";

interface FieldProps {
  label: string;
  name: string;
  /** What the browser may fill in. A password's field is hidden by it too. */
  fill: string;
  value?: string;
  note?: string;
  first?: boolean;
}

export function Field({ label, name, fill, value, note, first }: FieldProps) {
  const shown = useSignal(false);
  const secret = fill.endsWith("password");
  const toggle = () => {
    shown.value = !shown.value;
  };
  return (
    <div class="field-row">
      <label class="field">
        {label}
        <input
          name={name}
          type={(secret && !shown.value ? "password" : "text") as "text"}
          autocomplete={fill}
          autocapitalize={fill === "nickname" ? "words" : "off"}
          spellcheck={false}
          autoCorrect="off"
          required
          defaultValue={value}
          data-first={first || undefined}
        />
      </label>
      {secret && (
        <button type="button" class="reveal" onClick={toggle}>
          {shown.value ? t("Hide") : t("Show")}
        </button>
      )}
      {note && <p class="note">{note}</p>}
    </div>
  );
}

interface FormProps {
  action: string;
  /** What it throws is shown, and all that was typed stays. */
  submit(fields: Record<string, string>): Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ action, submit, children }: FormProps) {
  const busy = useSignal(false);
  const failure = useSignal("");
  const send = async (form: HTMLFormElement) => {
    if (busy.value) return;
    busy.value = true;
    failure.value = "";
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    await submit(Object.fromEntries(fields)).catch((error) => {
      failure.value = asAppError(error).message;
    });
    busy.value = false;
  };
  return (
    <form
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget);
      }}
    >
      {children}
      <p role="alert" class="outcome failed">
        {failure.value}
      </p>
      <div class="buttons">
        <button type="submit" class="button primary" aria-disabled={busy.value || undefined}>
          <span>{action}</span>
        </button>
      </div>
    </form>
  );
}
