/** The end of a deal. After a win it lies over the empty table; otherwise the cards make room. */

import { t, tx } from "../../engine/i18n.ts";
import type { End } from "../../engine/protocol.ts";
import { Button, Facts, figure, Rows, signed } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { Icon } from "../../ui/icons.tsx";
import { shareText } from "../../ui/share.ts";
import { reviewDeal } from "../analysis/Review.tsx";
import { Scorecard } from "../course/Scorecard.tsx";
import { Panel } from "../game/Panels.tsx";
import { recordLabel } from "../tally/records.ts";
import { Tally } from "../tally/Tally.tsx";
import { OptionsButton } from "./chooseDeal.tsx";
import type { SolitaireController } from "./controller.ts";

const Lines = ({ lines }: Pick<End, "lines">) =>
  // One line would only repeat the total.
  lines.length > 1 && (
    <Rows rows={lines.map(([name, points]) => [name, points ? signed(points) : "0"])} />
  );

const Records = ({ records }: { records: string[] }) =>
  records.length > 0 && (
    <ul class="records" aria-label={t("New records")}>
      {records.map((record) => (
        <li key={record}>
          <Icon name="star" />
          {recordLabel(record)}
        </li>
      ))}
    </ul>
  );

export function EndCard({ controller }: { controller: SolitaireController }) {
  const { deal, presenter, game } = controller;
  const view = deal.view.value;
  if (!view?.end || view.paused || presenter.bouncing.value || controller.replays.current.value)
    return null;
  const { title, note, lines, facts, share } = view.end;
  const review = game.coached && (
    <Button icon="review" label={t("Review")} onClick={() => reviewDeal(controller.replays)} />
  );
  const tally = (
    <Button icon="tally" label={t("Tally")} onClick={() => openDialog(<Tally game={game} />)} />
  );
  const place = view.status === "won" ? "end over" : "end beside";
  if (view.course) {
    const { inProgress, total, standing } = view.course;
    // A hole's points are not shown, so neither are their records.
    const records = deal.records.value.filter(
      (one) => !["best-score", "best-unaided"].includes(one),
    );
    return (
      <Panel key={view.id} title={title} place={`${place} hole`}>
        {!inProgress && (
          <p class="total">{tx("{total} in all", { total: <strong>{figure(total)}</strong> })}</p>
        )}
        <p>{inProgress ? note : standing}</p>
        <Records records={records} />
        <Scorecard course={view.course} save={deal.save} />
        {inProgress && <p class="note">{standing}</p>}
        <div class="buttons">
          {review}
          {!inProgress && tally}
          <Button
            icon="play"
            label={inProgress ? t("Next hole") : t("New course")}
            pad="A"
            primary
            first
            onClick={() => deal.send(inProgress ? "nextHole" : "course")}
          />
        </div>
      </Panel>
    );
  }
  if (!view.final) {
    // Undo is still there, so the button that costs the deal stays well away from it.
    return (
      <Panel key={view.id} title={title} place="end beside">
        <p>{note}</p>
        <div class="buttons">
          {review}
          <Button
            label={view.atStake ? t("Take the loss and deal") : t("Deal again")}
            onClick={() => controller.dealAgain("new", { warned: true })}
          />
        </div>
      </Panel>
    );
  }
  return (
    <Panel key={`${view.id} final`} title={title} place={place}>
      {view.scored && (
        <p class="total">
          {tx("{score} points", { score: <strong>{figure(view.score)}</strong> })}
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
            label={t("Share")}
            onClick={() => shareText(`${share}\n${location.origin}${view.link}`)}
          />
        ) : (
          tally
        )}
        <Button
          icon="play"
          label={game.rounds ? t("Play") : t("Deal again")}
          pad="A"
          primary
          first
          onClick={() => controller.dealAgain("new")}
        />
        <OptionsButton controller={controller} />
      </div>
    </Panel>
  );
}
