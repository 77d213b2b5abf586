/** The score sheet, and the last trick. */

import { useEffect, useRef } from "preact/hooks";
import { Strip } from "../../board/Picture.tsx";
import { figure, t } from "../../engine/i18n.ts";
import type { Match } from "../../engine/protocol.ts";
import { Dialog } from "../../ui/dialogs.tsx";

export function ScoreSheet({ sheet, latest }: { sheet: Match["sheet"]; latest?: boolean }) {
  const rows = sheet.rows.map(
    (points, index) => [t("Hand {n}", { n: index + 1 }), points] as const,
  );
  const row = ([name, points]: readonly [string, number[]]) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {points.map((each, index) => (
        <td key={index}>{figure(each)}</td>
      ))}
    </tr>
  );
  return (
    <table class="score-sheet">
      <thead>
        <tr>
          <th>{t("To {target}", { target: sheet.target })}</th>
          {sheet.heads.map((head, index) => (
            <th key={index}>
              <bdi>{head}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      {latest && sheet.workings.length > 0 && (
        <tbody class="workings">
          {sheet.workings.map(([name, cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      )}
      <tbody>{(latest ? rows.slice(-1) : rows).map(row)}</tbody>
      <tfoot>{sheet.foot.map(row)}</tfoot>
    </table>
  );
}

/** A long game's sheet opens at its newest hands. */
export function Scores({ match }: { match: Match }) {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    end.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <Dialog title={t("Scores")} small>
      <ScoreSheet sheet={match.sheet} />
      <div ref={end} />
    </Dialog>
  );
}

function caption(seat: number, name: string, winner: number | null): string {
  return seat === winner ? t("{name} took it", { name }) : name;
}

export const LastTrick = ({ match: { last, seats } }: { match: Match }) => (
  <Dialog title={t("Last trick")} small>
    {last ? (
      <div class="last-trick">
        {last.cards.map(([seat, card, label]) => (
          <Strip
            key={card}
            name={caption(seat, seats[seat]?.name ?? "", last.winner)}
            cards={[card]}
            label={label}
          />
        ))}
      </div>
    ) : (
      <p>{t("No trick has been taken in this hand.")}</p>
    )}
  </Dialog>
);
