/** The deals in progress that have no other place on the home screen, and tables with friends. */

import { dayName } from "../../app/date.ts";
import { pageLink } from "../../app/route.ts";
import { addressOf, type Waiting } from "../../app/waiting.ts";
import { gameInfo } from "../../engine/catalog.ts";
import { t } from "../../engine/i18n.ts";
import type { Seat } from "../../storage/schema.ts";
import { Icon, type IconName } from "../../ui/icons.tsx";

interface Entry {
  game: string;
  title: string;
  icon: IconName;
  address: string;
}

const ofTable = ({ game, code }: Seat): Entry => ({
  game,
  title: t("Table {code}", { code }),
  icon: "person",
  address: `/join/${code}`,
});

function ofDeal({ key, view }: Waiting): Entry {
  const { game, title, daily, level, course } = view;
  if (level) return { game, title, icon: "map", address: view.link };
  const address = addressOf(key);
  if (daily)
    return {
      game,
      title: t("Daily deal, {day}", { day: dayName(daily) }),
      icon: "calendar",
      address,
    };
  return { game, title, icon: course ? "flag" : view.challenge ? "person" : "review", address };
}

export function AlsoWaiting({ deals, tables }: { deals: Waiting[]; tables: Seat[] }) {
  const entries = [...tables.map(ofTable), ...deals.map(ofDeal)];
  if (!entries.length) return null;
  return (
    <nav class="also-waiting" aria-label={t("Also waiting")}>
      {entries.map(({ game, title, icon, address }) => (
        <a key={address} {...pageLink(address, true)}>
          <Icon name={icon} />
          <b>{title}</b>
          <small>{t("Continue {game}", { game: t(gameInfo(game)?.name ?? game) })}</small>
        </a>
      ))}
    </nav>
  );
}
