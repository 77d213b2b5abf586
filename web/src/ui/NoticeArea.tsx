/** Shows the notices. A dialog makes the page behind it inert, so each has an area of its own. */

import { useRef } from "preact/hooks";
import { t } from "../engine/i18n.ts";
import { Button } from "./controls.tsx";
import { spoken, toast, warning } from "./notices.ts";

const NEEDS_RELOAD = ["other-build", "newer-version", "reload"];

export function NoticeArea() {
  const heard = useRef(spoken.value.at(-1)?.id ?? -1);
  const dismiss = () => {
    warning.value = null;
  };
  return (
    <div class="notices">
      <div class="unseen" role="log" aria-live="polite">
        {spoken.value.map(({ id, text }) => id > heard.current && <p key={id}>{text}</p>)}
      </div>
      {toast.value && (
        <p class="toast" aria-hidden="true" key={toast.value}>
          {toast.value.text}
        </p>
      )}
      {warning.value && (
        <div class="warning" role="alert">
          <p>{warning.value.text}</p>
          {NEEDS_RELOAD.includes(warning.value.code) && (
            <Button label={t("Reload")} onClick={() => location.reload()} />
          )}
          <Button icon="close" label={t("Dismiss")} bare onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
