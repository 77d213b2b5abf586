/** The names of the records that a deal can break. */
import { N_, t } from "../../engine/i18n.ts";

const LABELS: Record<string, string> = {
  "best-course": N_("Best course"),
  "best-score": N_("Best score"),
  "best-unaided": N_("Best score without undo or hints"),
  "first-win": N_("First win"),
  "fastest-win": N_("Fastest win"),
  "longest-run": N_("Most wins in a row"),
  "longest-streak": N_("Longest streak"),
};

/** The first release stored the English label in place of the key. */
export const recordLabel = (record: string) => t(LABELS[record] ?? record);
