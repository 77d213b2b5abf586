/** The end of a deal. After a win it stands over the empty table; otherwise the cards make room. */

import type { End } from "../../engine/protocol.ts";
import { Button, Facts, figure, Rows, signed } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icons.tsx";
import { shareText } from "../../ui/share.ts";
import { openSheet } from "../../ui/sheets.tsx";
import { reviewDeal } from "../analysis/Review.tsx";
import { Panel } from "../game/Panels.tsx";
import { Tally } from "../tally/Tally.tsx";
import type { SolitaireController } from "./controller.ts";

const Lines = ({ lines }: Pick<End, "lines">) =>
  // One line would only repeat the total.
  lines.length > 1 && (
    <Rows rows={lines.map(([name, points]) => [name, points ? signed(points) : "0"])} />
  );

const Records = ({ records }: { records: string[] }) =>
  records.length > 0 && (
    <ul class="records" aria-label="New records">
      {records.map((record) => (
        <li key={record}>
          <Icon name="star" />
          {record}
        </li>
      ))}
    </ul>
  );

export function EndCard({ table }: { table: SolitaireController }) {
  const { deal, stage, game } = table;
  const view = deal.view.value;
  if (!view?.end || view.paused || stage.bouncing.value || table.study.value) return null;
  const { title, note, lines, facts, share } = view.end;
  const review = game.coached && (
    <Button icon="review" label="Review" onClick={() => reviewDeal(table)} />
  );
  if (!view.final) {
    // Undo is still there, so the button that costs the deal stays well away from it.
    return (
      <Panel key={view.id} title={title} place="end beside">
        <p>{note}</p>
        <div class="buttons">
          {review}
          <Button
            label={view.atStake ? "Take the loss and deal" : "Deal again"}
            onClick={() => table.dealAgain("new", { warned: true })}
          />
        </div>
      </Panel>
    );
  }
  return (
    <Panel
      key={`${view.id} final`}
      title={title}
      place={view.status === "won" ? "end over" : "end beside"}
    >
      {view.scored && (
        <p class="total">
          <strong>{figure(view.score)}</strong> points
        </p>
      )}
      {note && <p>{note}</p>}
      <Records records={deal.records.value} />
      <Lines lines={lines} />
      <Facts facts={facts} />
      <div class="buttons">
        {review}
        {share ? (
          <Button
            icon="upload"
            label="Share"
            onClick={() => shareText(`${share}\n${location.origin}${view.link}`)}
          />
        ) : (
          <Button icon="tally" label="Tally" onClick={() => openSheet(<Tally game={game} />)} />
        )}
        <Button
          icon="play"
          label={game.rounds ? "Play" : "Deal again"}
          pad="A"
          primary
          first
          onClick={() => table.dealAgain("new")}
        />
      </div>
    </Panel>
  );
}
