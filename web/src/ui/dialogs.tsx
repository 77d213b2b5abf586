/** Dialogs. They stack, and Back closes the top one. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../engine/i18n.ts";
import { Button } from "./controls.tsx";
import { NoticeArea } from "./NoticeArea.tsx";
import { hush } from "./notices.ts";
import { firstOfDoubleClick } from "./repeatedClicks.ts";
import { topDialog } from "./topDialog.ts";

interface Opened {
  id: number;
  content: ComponentChildren;
  closed?: () => void;
}

export const dialogs = signal<Opened[]>([]);
let opened = 0;

export function openDialog(content: ComponentChildren, closed?: () => void): void {
  hush();
  dialogs.value = [...dialogs.value, { id: opened++, content, closed }];
}

export function closeDialog(): void {
  const top = dialogs.value.at(-1);
  // Closing the element first lets the browser hand the focus back.
  topDialog()?.close();
  dialogs.value = dialogs.value.slice(0, -1);
  top?.closed?.();
}

const dialogOf = (entry: Opened | undefined) =>
  document.querySelector<HTMLDialogElement>(`[data-sheet="${entry?.id}"] dialog`);

const isFirm = (entry: Opened | undefined) => dialogOf(entry)?.hasAttribute("data-firm") === true;

/** What Escape, Back and the controller's B do: closes the top dialog, unless it is firm. */
export function dismissDialog(): void {
  if (!isFirm(dialogs.value.at(-1))) closeDialog();
}

/** Closes all but the firm ones. */
export function closeDialogs(): void {
  for (const entry of [...dialogs.value].reverse()) {
    if (isFirm(entry)) continue;
    dialogOf(entry)?.close();
    dialogs.value = dialogs.value.filter((other) => other !== entry);
    entry.closed?.();
  }
}

/** A page may refuse Android's Back only once in a row. After that the browser closes the dialog. */
function reopenDialogs(): void {
  const elements = dialogs.value.map(dialogOf);
  if (elements.every((dialog) => dialog?.open !== false)) return;
  for (const dialog of elements) {
    dialog?.close();
    dialog?.showModal();
  }
}

addEventListener("beforeunload", (event) => {
  if (dialogs.value.some(isFirm)) event.preventDefault();
});

export const isStoppableBack = (event: NavigateEvent) =>
  event.navigationType === "traverse" &&
  event.destination.index < (navigation.currentEntry?.index ?? 0) &&
  event.cancelable;

// Android's Back closes a dialog by itself. A browser lets a page stop its own Back only now and then.
if ("navigation" in window) {
  navigation.addEventListener("navigate", (event) => {
    if (!isStoppableBack(event) || !dialogs.value.length) return;
    event.preventDefault();
    dismissDialog();
  });
}

interface DialogProps {
  title: string;
  small?: boolean;
  /** A class, for a dialog with styles of its own. */
  kind?: string;
  /** Buttons that stay in sight while the rest scrolls. */
  foot?: ComponentChildren;
  /** Only its own buttons close it, and the browser asks before it leaves the page. */
  firm?: boolean;
  children: ComponentChildren;
}

export function Dialog(props: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={["sheet", props.small && "small", props.kind].filter(Boolean).join(" ")}
      aria-labelledby={heading}
      data-firm={props.firm || undefined}
      onClose={reopenDialogs}
      onCancel={(event) => {
        if (event.target !== dialog.current) return; // a file chooser's cancel bubbles up too
        event.preventDefault();
        dismissDialog();
      }}
      onMouseDown={(event) =>
        event.target === dialog.current && !firstOfDoubleClick() && dismissDialog()
      }
    >
      <div class="sheet-head">
        <h2 id={heading}>{props.title}</h2>
        {!props.firm && (
          <Button icon="close" label={t("Close")} pad="B" bare onClick={closeDialog} />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls */}
      <section class="sheet-body" tabIndex={0} aria-labelledby={heading}>
        {props.children}
      </section>
      {props.foot && <div class="sheet-foot">{props.foot}</div>}
      <NoticeArea />
    </dialog>
  );
}

export function confirm(title: string, text: string, yes: string, no: string): Promise<boolean> {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      closeDialog();
    };
    openDialog(
      <Dialog title={title} small>
        <p>{text}</p>
        <div class="buttons">
          <Button label={no} first onClick={closeDialog} />
          <Button label={yes} primary onClick={agree} />
        </div>
      </Dialog>,
      () => resolve(false),
    );
  });
}

export function Dialogs() {
  return (
    <div class="sheets">
      {dialogs.value.map(({ id, content }) => (
        <div key={id} data-sheet={id}>
          {content}
        </div>
      ))}
    </div>
  );
}
