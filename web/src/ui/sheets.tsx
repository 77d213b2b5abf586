/** Dialogs. They stack, and Back closes the top one. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../engine/i18n.ts";
import { Button } from "./controls.tsx";
import { NoticeArea } from "./NoticeArea.tsx";
import { hush } from "./notices.ts";
import { echoOf } from "./repeatedClicks.ts";
import { topDialog } from "./topDialog.ts";

interface Opened {
  id: number;
  content: ComponentChildren;
  closed?: () => void;
}

export const sheets = signal<Opened[]>([]);
let opened = 0;

export function openSheet(content: ComponentChildren, closed?: () => void): void {
  hush();
  sheets.value = [...sheets.value, { id: opened++, content, closed }];
}

export function closeSheet(): void {
  const top = sheets.value.at(-1);
  // Closing the element first lets the browser hand the focus back.
  topDialog()?.close();
  sheets.value = sheets.value.slice(0, -1);
  top?.closed?.();
}

const dialogOf = (sheet: Opened | undefined) =>
  document.querySelector<HTMLDialogElement>(`[data-sheet="${sheet?.id}"] dialog`);

const isFirm = (sheet: Opened | undefined) => dialogOf(sheet)?.hasAttribute("data-firm") === true;

/** What Escape, Back and the controller's B do: closes the top sheet, unless it is firm. */
export function dismissSheet(): void {
  if (!isFirm(sheets.value.at(-1))) closeSheet();
}

/** Closes all but the firm ones. */
export function closeSheets(): void {
  for (const sheet of [...sheets.value].reverse()) {
    if (isFirm(sheet)) continue;
    dialogOf(sheet)?.close();
    sheets.value = sheets.value.filter((other) => other !== sheet);
    sheet.closed?.();
  }
}

/** A page may refuse Android's Back only once in a row. After that the browser closes the dialog. */
function reopenSheets(): void {
  const dialogs = sheets.value.map(dialogOf);
  if (dialogs.every((dialog) => dialog?.open !== false)) return;
  for (const dialog of dialogs) {
    dialog?.close();
    dialog?.showModal();
  }
}

addEventListener("beforeunload", (event) => {
  if (sheets.value.some(isFirm)) event.preventDefault();
});

// Android's Back closes a dialog by itself. A browser lets a page stop its own Back only now and then.
if ("navigation" in window) {
  navigation.addEventListener("navigate", (event) => {
    const back = event.destination.index < (navigation.currentEntry?.index ?? 0);
    if (event.navigationType !== "traverse" || !back || !event.cancelable) return;
    if (!sheets.value.length) return;
    event.preventDefault();
    dismissSheet();
  });
}

interface SheetProps {
  title: string;
  small?: boolean;
  /** Only its own buttons close it, and the browser asks before it leaves the page. */
  firm?: boolean;
  children: ComponentChildren;
}

export function Sheet(props: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={props.small ? "sheet small" : "sheet"}
      aria-labelledby={heading}
      data-firm={props.firm || undefined}
      onClose={reopenSheets}
      onCancel={(event) => {
        if (event.target !== dialog.current) return; // a file chooser's cancel bubbles up too
        event.preventDefault();
        dismissSheet();
      }}
      onMouseDown={(event) => event.target === dialog.current && !echoOf() && dismissSheet()}
    >
      <div class="sheet-head">
        <h2 id={heading}>{props.title}</h2>
        {!props.firm && (
          <Button icon="close" label={t("Close")} pad="B" bare onClick={closeSheet} />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls */}
      <section class="sheet-body" tabIndex={0} aria-labelledby={heading}>
        {props.children}
      </section>
      <NoticeArea />
    </dialog>
  );
}

export function confirm(title: string, text: string, yes: string, no: string): Promise<boolean> {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      closeSheet();
    };
    openSheet(
      <Sheet title={title} small>
        <p>{text}</p>
        <div class="buttons">
          <Button label={no} first onClick={closeSheet} />
          <Button label={yes} primary onClick={agree} />
        </div>
      </Sheet>,
      () => resolve(false),
    );
  });
}

export function Sheets() {
  return (
    <div class="sheets">
      {sheets.value.map(({ id, content }) => (
        <div key={id} data-sheet={id}>
          {content}
        </div>
      ))}
    </div>
  );
}
