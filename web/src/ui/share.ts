/** Handing things to the player: text to the clipboard, data to a file. */

import { t } from "../engine/i18n.ts";
import { tell } from "./notices.ts";
import { topDialog } from "./topDialog.ts";

/** By the system's share sheet where there is one, and otherwise by the clipboard. */
export async function shareText(text: string): Promise<void> {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  tell((await copyText(text)) ? t("Copied, ready to paste.") : text);
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no async clipboard, but still has the older way.
    const [field, focused] = [document.createElement("textarea"), document.activeElement];
    field.className = "unseen";
    field.value = text;
    (topDialog() ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
