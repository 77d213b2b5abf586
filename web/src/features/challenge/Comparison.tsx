/** After a challenge: all tries in order, and the player's against one friend's. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { runTask } from "../../engine/ask.ts";
import { today } from "../../engine/environment.ts";
import { figure, t } from "../../engine/i18n.ts";
import type { Comparison as Compared, Row } from "../../engine/protocol.ts";
import { run } from "../../storage/profile.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog, openDialog } from "../../ui/dialogs.tsx";
import { report } from "../../ui/notices.ts";
import type { Replays } from "../analysis/replay.ts";
import { closing } from "../menu/Menu.tsx";
import { ScoreChart } from "./ScoreChart.tsx";
import { type OwnTry, sendChallenge } from "./Send.tsx";

interface Props {
  compared: Compared;
  own: OwnTry;
  replays: Replays;
  /** The row of the friend to compare with. */
  chosen: number | null;
  /** Deals the challenge again, if it is not the deal on the table. */
  again?: () => void;
}

function BestPossible({ save }: { save: string }) {
  const score = useSignal<number | null>(null);
  useLayoutEffect(() => {
    const wanted = new AbortController();
    runTask("bestScore", { save }, { signal: wanted.signal, progress: () => {} }).then(
      (best) => {
        score.value = best?.score ?? null;
      },
      () => {},
    );
    return () => wanted.abort();
  }, []);
  return (
    <p class="best">
      {score.value !== null && t("Best possible: {score}", { score: figure(score.value) })}
    </p>
  );
}

const Result = ({ row }: { row: Row }) => (
  <>
    <b>{row.place}</b>
    <bdi>{row.name}</bdi>
    <span>
      {row.result} <small>{row.notes}</small>
    </span>
  </>
);

function Comparison(props: Props) {
  const { compared, own, replays, again } = props;
  const { rows, save, scored } = compared;
  const chosen = useSignal(props.chosen);
  const [ours, other] = [rows.find((row) => row.own), rows[chosen.value ?? -1]];
  const watch = ({ sequence }: Row) => {
    const open = () => openDialog(<Comparison {...props} chosen={chosen.value} />);
    void replays.watch(save, sequence, { name: t("Compare"), open });
  };
  const foot = (
    <>
      {again && <Button icon="restart" label={t("Try again")} onClick={closing(again)} />}
      <Button
        icon="upload"
        label={other ? t("Send back") : t("Challenge a friend")}
        primary
        first
        onClick={() => sendChallenge(own).catch(report)}
      />
    </>
  );
  return (
    <Dialog title={t("Challenge")} kind="comparison" foot={foot}>
      <p class="note">{compared.title}</p>
      <div aria-live="polite">
        <p class="verdict">{other ? other.verdict : t("No answer yet")}</p>
        {other && <p>{other.why}</p>}
      </div>
      <ol class="tries">
        {rows.map((row, at) => (
          <li key={at} class={row.own ? "own" : undefined}>
            {row.own || rows.length < 3 ? (
              <div>
                <Result row={row} />
              </div>
            ) : (
              <button
                type="button"
                aria-pressed={row === other}
                onClick={() => {
                  chosen.value = at;
                }}
              >
                <Result row={row} />
              </button>
            )}
          </li>
        ))}
      </ol>
      {scored && <BestPossible save={save} />}
      {ours && other && (
        <>
          <ScoreChart own={ours} other={other} scored={scored} />
          <p>{other.parted}</p>
          <div class="menu">
            {[ours, other].map((row) => (
              <Button
                key={row.own}
                icon="play"
                label={row.sequence.name}
                onClick={() => watch(row)}
              />
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

export const compare = (own: OwnTry) => run("compare", { ...own, today: today() });

export async function openComparison(own: OwnTry, replays: Replays, again?: () => void) {
  const compared = await compare(own);
  if (replays.deal.closed) return;
  openDialog(
    <Comparison
      compared={compared}
      own={own}
      replays={replays}
      chosen={compared.sender}
      again={again}
    />,
  );
}
