/** The end of a deal. After a win it lies over the empty table; otherwise the cards make room. */

import { figure, t, tn, tx } from "../../engine/i18n.ts";
import type { CourseView, End, View } from "../../engine/protocol.ts";
import { linkTo } from "../../engine/site.ts";
import { Button, Facts, Rows, signed } from "../../ui/controls.tsx";
import { openDialog } from "../../ui/dialogs.tsx";
import { Icon } from "../../ui/icons.tsx";
import { shareText } from "../../ui/share.ts";
import { reviewDeal } from "../analysis/Review.tsx";
import { Scorecard } from "../course/Scorecard.tsx";
import { Panel } from "../game/Panels.tsx";
import { NewBack } from "../journey/NewBack.tsx";
import { recordLabel } from "../tally/records.ts";
import { Tally } from "../tally/Tally.tsx";
import { AfterDaily } from "./AfterDaily.tsx";
import { BestScore } from "./BestScore.tsx";
import { ChallengeButton, CompareButton, Verdict } from "./ChallengeParts.tsx";
import { OptionsButton } from "./chooseDeal.tsx";
import type { SolitaireController } from "./controller.ts";
import { GoalsReached } from "./Goals.tsx";
import { NextLevel } from "./LevelButtons.tsx";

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

interface Props {
  controller: SolitaireController;
  view: View;
}

const ReviewButton = ({ controller }: Pick<Props, "controller">) => (
  <Button icon="review" label={t("Review")} onClick={() => reviewDeal(controller.replays)} />
);

const TallyButton = ({ controller: { game } }: Pick<Props, "controller">) => (
  <Button icon="tally" label={t("Statistics")} onClick={() => openDialog(<Tally game={game} />)} />
);

const TryAgain = ({ controller, first }: Pick<Props, "controller"> & { first?: boolean }) => (
  <Button
    icon="restart"
    label={t("Try again")}
    pad={first ? "A" : undefined}
    primary={first}
    first={first}
    onClick={() => controller.dealAgain("restart")}
  />
);

function LevelChoices({ controller, view, level }: Props & { level: number }) {
  if (!view.stars) return <TryAgain controller={controller} first />;
  return (
    <>
      {view.stars < 3 && <TryAgain controller={controller} />}
      <NextLevel after={level} first />
    </>
  );
}

/** Undo is still there, so the button that costs the deal stays well away from it. */
const StuckChoices = ({ controller, view }: Props) => (
  <>
    <TryAgain controller={controller} />
    {view.stars > 0 ? (
      <Button
        icon="star"
        label={tn("Finish with {n} star", "Finish with {n} stars", view.stars)}
        primary
        onClick={() => controller.deal.send("settle")}
      />
    ) : (
      <Button
        label={view.atStake ? t("Give up for a new deal") : t("New deal")}
        onClick={() => controller.dealAgain("new", { warned: true })}
      />
    )}
  </>
);

function FinalChoices({ controller, view }: Props) {
  const [share, won] = [view.end?.share, view.status === "won"];
  const sharing = share && (
    <Button
      icon="upload"
      label={t("Share")}
      onClick={() => shareText(`${share}\n${linkTo(view.link)}`)}
    />
  );
  // A day has one deal, so the way on from a lost one is the same cards.
  if (sharing && !won) {
    return (
      <>
        {sharing}
        <TryAgain controller={controller} first />
      </>
    );
  }
  return (
    <>
      {sharing ||
        (won ? <TallyButton controller={controller} /> : <TryAgain controller={controller} />)}
      <Button
        icon="play"
        label={t("New deal")}
        pad="A"
        primary
        first
        onClick={() => controller.dealAgain("new")}
      />
      <OptionsButton controller={controller} />
    </>
  );
}

const ChallengeChoices = ({ controller, view }: Props) => (
  <>
    <TryAgain controller={controller} />
    <CompareButton controller={controller} view={view} />
  </>
);

const placeOf = (view: View) => (view.status === "won" ? "end over" : "end beside");

function HoleCard({ controller, view, end, course }: Props & { end: End; course: CourseView }) {
  const { deal } = controller;
  const { inProgress, total, standing } = course;
  // A hole's points are not shown, so neither are their records. The last card is the course's.
  const records = deal.records.value.filter((one) =>
    inProgress ? !["best-score", "best-unaided"].includes(one) : one === "best-course",
  );
  return (
    <Panel title={end.title} place={`${placeOf(view)} hole`}>
      {!inProgress && (
        <p class="total">{tx("{total} in all", { total: <strong>{figure(total)}</strong> })}</p>
      )}
      <p>{inProgress ? end.note : standing}</p>
      <Records records={records} />
      <Scorecard course={course} save={deal.save} />
      {inProgress && <p class="note">{standing}</p>}
      <div class="buttons">
        <ReviewButton controller={controller} />
        {!inProgress && <TallyButton controller={controller} />}
        <Button
          icon="play"
          label={inProgress ? t("Next hole") : t("New course")}
          pad="A"
          primary
          first
          onClick={() => deal.send(inProgress ? "nextHole" : "course")}
        />
      </div>
      <ChallengeButton controller={controller} view={view} />
    </Panel>
  );
}

function DealCard({ controller, view, end }: Props & { end: End }) {
  const { deal } = controller;
  const { final, level, goals } = view;
  const usualChoices = final ? FinalChoices : StuckChoices;
  const Choices = view.challenge ? ChallengeChoices : usualChoices;
  const starred = goals.length > 0;
  return (
    <Panel title={end.title} place={`${placeOf(view)}${starred ? " starred" : ""}`}>
      {starred && <GoalsReached goals={goals} />}
      <div class="end-figures">
        {final && view.scored && (
          <p class="total">
            {tx("{score} points", { score: <strong>{figure(view.score)}</strong> })}
          </p>
        )}
        {end.left && <p class="cards-left">{end.left}</p>}
        {end.best && <BestScore view={view} save={deal.save} />}
      </div>
      {view.challenge && final && <Verdict controller={controller} />}
      {view.daily && final && <AfterDaily />}
      {end.note && <p>{end.note}</p>}
      <NewBack records={deal.records.value} />
      <Records records={deal.records.value.filter((one) => one !== "range-finished")} />
      {final && !starred && <Lines lines={end.lines} />}
      {final && !level && <Facts facts={end.facts} />}
      <div class="buttons">
        <ReviewButton controller={controller} />
        {level ? (
          <LevelChoices controller={controller} view={view} level={level} />
        ) : (
          <Choices controller={controller} view={view} />
        )}
      </div>
      {(final || !view.challenge) && <ChallengeButton controller={controller} view={view} />}
    </Panel>
  );
}

export const showsEnd = ({ deal, presenter, replays }: SolitaireController) =>
  Boolean(deal.view.value?.end) &&
  !(deal.view.value?.paused || presenter.bouncing.value || replays.current.value);

export function EndCard({ controller }: Pick<Props, "controller">) {
  const view = controller.deal.view.value;
  if (!view?.end || !showsEnd(controller)) return null;
  const shared = { controller, view, end: view.end };
  if (view.course) return <HoleCard key={view.id} {...shared} course={view.course} />;
  return <DealCard key={`${view.id} ${view.final}`} {...shared} />;
}
