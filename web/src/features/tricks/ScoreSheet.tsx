/** The score sheet, and the last trick. */
import { useEffect, useRef } from "preact/hooks";
import { Strip } from "../../board/Picture.tsx";
import type { Match } from "../../engine/protocol.ts";
import { figure } from "../../ui/controls.tsx";
import { Sheet } from "../../ui/sheets.tsx";

export function ScoreSheet({ sheet, latest }: { sheet: Match["sheet"]; latest?: boolean }) {
  const rows = sheet.rows.map((points, index) => [`Hand ${index + 1}`, points] as const);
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
          <th>To {sheet.target}</th>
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
    <Sheet title="Scores" small>
      <ScoreSheet sheet={match.sheet} />
      <div ref={end} />
    </Sheet>
  );
}

export const LastTrick = ({ match: { last, seats } }: { match: Match }) => (
  <Sheet title="Last trick" small>
    {last ? (
      <div class="last-trick">
        {last.cards.map(([seat, card]) => (
          <Strip
            key={card}
            name={`${seats[seat]?.name}${seat === last.winner ? " took it" : ""}`}
            cards={[card]}
          />
        ))}
      </div>
    ) : (
      <p>No trick has been taken in this hand.</p>
    )}
  </Sheet>
);
