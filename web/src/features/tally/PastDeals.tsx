/** The tally's list of a game's last deals. Each opens in the review. */
import { useSignal } from "@preact/signals";
import { pageLink } from "../../app/route.ts";
import { t } from "../../engine/i18n.ts";
import type { PastDeal } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icons.tsx";
import { shortDate } from "./charts.tsx";

const AT_FIRST = 5;

function Row({ deal }: { deal: PastDeal }) {
  const address = `/${deal.game}?review=${deal.id}`;
  const parts = [shortDate(deal.date), deal.result];
  if (!deal.hasMoves) parts.push(t("moves not on this device"));
  return (
    <li>
      <a {...pageLink(address)}>
        {deal.title}
        <small>{parts.join(" · ")}</small>
        <Icon name="review" />
      </a>
    </li>
  );
}

export function PastDeals({ deals }: { deals: PastDeal[] }) {
  const all = useSignal(false);
  if (!deals.length) return null;
  return (
    <section class="past-deals">
      <h3>{t("Review a deal")}</h3>
      <p class="note">
        {t("A review shows the solution, so playing that deal again sets no records.")}
      </p>
      <ul>
        {deals.slice(0, all.value ? undefined : AT_FIRST).map((deal) => (
          <Row key={deal.id} deal={deal} />
        ))}
      </ul>
      {deals.length > AT_FIRST && (
        <Button
          label={all.value ? t("Show fewer") : t("Show all {count}", { count: deals.length })}
          onClick={() => {
            all.value = !all.value;
          }}
        />
      )}
    </section>
  );
}
