/** A month's medal, and how far it is to the next. */

import { N_, t, tn } from "../../engine/i18n.ts";
import type { Month } from "../../engine/protocol.ts";

const NAMES = { bronze: N_("Bronze medal"), silver: N_("Silver medal"), gold: N_("Gold medal") };

export const Medal = ({ month: { medal, medals, done, days } }: { month: Month }) => (
  <div class="medal" data-medal={medal ?? "none"}>
    <svg viewBox="0 0 32 40" aria-hidden="true">
      <path class="ribbon" d="M5 1h8l3 7 3-7h8l-6 14H11z" />
      <circle cx="16" cy="26" r="12.5" />
      <path class="peaks" d="M8.5 30.5l5-10 3 6 2.2-3 4.8 7z" />
    </svg>
    <p>
      <b>{medal ? t(NAMES[medal]) : t("No medal yet")}</b>
      {tn("{done} of {n} day done", "{done} of {n} days done", days.length, { done })}
    </p>
    <small>
      {t(
        "Bronze takes {bronze} days, silver {silver}, gold all {gold}.",
        Object.fromEntries(medals),
      )}
    </small>
  </div>
);
