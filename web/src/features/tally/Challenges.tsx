/** The tally's list of recent challenges, and the record against each nickname. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { pageLink } from "../../app/route.ts";
import { t } from "../../engine/i18n.ts";
import type { ChallengeList } from "../../engine/protocol.ts";
import { run } from "../../storage/profile.ts";
import { report } from "../../ui/notices.ts";
import { shortDate } from "./charts.tsx";

export function Challenges() {
  const list = useSignal<ChallengeList | null>(null);
  useLayoutEffect(() => {
    run("challenges", {}).then((found) => {
      list.value = found;
    }, report);
  }, []);
  if (!list.value?.recent.length) return null;
  const { recent, record } = list.value;
  return (
    <section class="challenges">
      <h3>{t("Challenges in all games")}</h3>
      {record.length > 0 && (
        <table class="other-rules">
          <thead>
            <tr>
              {[t("Against"), t("Better"), t("Worse"), t("Equal")].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {record.map(([name, ...counts]) => (
              <tr key={name}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                {counts.map((count, column) => (
                  <td key={column}>{count}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <ul>
        {recent.map(({ link, title, date, standing }) => (
          <li key={link}>
            <a {...pageLink(link)}>
              {title}
              <small>{`${shortDate(date)} · ${standing}`}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
