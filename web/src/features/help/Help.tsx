/** Each game's help page, and the list of controls. */

import { catalog, type GameInfo } from "../../engine/catalog.ts";
import { N_, t } from "../../engine/i18n.ts";
import { Rows } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialogs.tsx";
import { GameTabs } from "../../ui/GameTabs.tsx";
import { HouseRulesHelp } from "./HouseRulesHelp.tsx";
import { List } from "./List.tsx";

type Control = [action: string, keys: string[], pad?: string];

const TRICKS: Control[] = [
  [N_("Pass, play the rest, or go on to the next hand"), [N_("Space")], "X"],
];
const SOLITAIRE: Control[] = [
  [N_("Put down a card that has several places"), [N_("Arrows"), N_("Enter")], "A"],
  [N_("Draw"), [N_("Space"), "D"], "X"],
  [N_("Undo"), ["U", N_("Ctrl+Z")], "B"],
  [N_("Pause"), ["P"], "Select"],
  [N_("New game options"), ["O"], "RB"],
];
const HINT: Control[] = [[N_("Hint"), ["H"], "Y"]];
const TEACHER: Control[] = [
  [N_("Undo, against bots"), ["U", N_("Ctrl+Z")], "B"],
  [N_("Hint, against bots"), ["H"], "Y"],
];

const REVIEW: Control[] = [
  [N_("In a review: step back and on"), [N_("Arrows")], N_("D-pad")],
  [N_("In a review: autoplay"), ["P"], "Select"],
  [N_("In a review: the next costly decision"), ["H"], "Y"],
  [N_("In a review: show the hidden cards"), ["O"], "RB"],
];

const controls = (game?: GameInfo): Control[] => [
  [N_("Move between cards and buttons"), [N_("Arrows")], N_("D-pad")],
  [N_("Play the card, or press the button"), [N_("Enter")], "A"],
  [game?.help.digits ?? N_("Play a card by its place"), [N_("Digits")]],
  ...(game?.tricks ? [...TRICKS, ...TEACHER] : SOLITAIRE),
  ...(!game || game.coached ? HINT : []),
  [N_("New game"), ["N"]],
  [N_("Full screen"), ["F"]],
  [N_("Menu"), [N_("Esc")], "Start"],
  [N_("Close a dialog"), [N_("Esc")], "B"],
  [N_("List the keys"), ["?"]],
  ...(game?.tricks ? [] : REVIEW),
];

/** Letters and the buttons of a controller keep the names that are printed on them. */
const keyName = (key: string) => (/^(.|RB|Start|Select)$/.test(key) ? key : t(key));

function Controls({ game }: { game?: GameInfo }) {
  return (
    <>
      <p>
        {game?.tricks
          ? t("Tap a card to play or choose it, or drag it to the middle.")
          : t(
              "Tap a card to send it to its best place, or drag it where you want it. Tap the stock to draw. Tap a crowded column to spread it out.",
            )}
      </p>
      <table class="controls">
        <thead>
          <tr>
            <th>{t("Action")}</th>
            <th>{t("Keys")}</th>
            <th>{t("Controller")}</th>
          </tr>
        </thead>
        <tbody>
          {controls(game).map(([action, keys, pad]) => (
            <tr key={action}>
              <th scope="row">{t(action)}</th>
              <td>
                {keys.map((key) => (
                  <kbd key={key}>{keyName(key)}</kbd>
                ))}
              </td>
              <td>{pad && <kbd>{keyName(pad)}</kbd>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

const GOALS = [
  N_(
    "A level of the journey and a daily deal each have three goals. Every goal that you meet is a star, and all three can be earned in one try.",
  ),
  N_("A goal says “Not possible” once the cards in view rule it out. Undo brings it back."),
  N_("You keep the most stars from one try. Undo and hints cost none, and hints aim at the goals."),
];

const REVIEWS = [
  N_(
    "A review steps through your moves, names better ones, and lets you play on from any of them as practice. Statistics lists your last 200 deals to review.",
  ),
  N_(
    "In TriPeaks and Ridge, its graph shows your chance to win from the cards that you could see. Red is a decision that cost you, and blue is cards that fell badly.",
  ),
];

const CHALLENGES = [
  N_(
    "At the end of a deal, “Challenge a friend” makes a link to the same deal, with your try in it. No server stores it, and there is no public leaderboard.",
  ),
  N_(
    "A win beats a loss. Then the higher score decides, then fewer cards left, fewer moves, and the shorter time.",
  ),
  N_(
    "Scores are worked out again from the moves. Times and honesty can't be proved, since the solver comes with the game.",
  ),
];

const BOTS = [
  N_(
    "Each bot has one of three strengths. A beginner counts no cards, an average bot follows rules of thumb, and a strong one looks ahead and plays for the score. None sees your cards.",
  ),
  N_("Hint marks the pass, bid or card that a strong bot would choose, and gives a reason."),
  N_(
    "Undo takes back your last move and the bots' answers, as far as the start of the hand. The result counts undos and hints. A table with friends has neither.",
  ),
];

const page = (game: GameInfo) => (
  <>
    <h3>{t("Rules")}</h3>
    <List lines={game.help.rules} />
    <h3>{t("Scoring")}</h3>
    <Rows rows={game.help.scoring.map(([what, points]) => [t(what), t(points)])} />
    <p class="note">{t(game.help.scoring_note)}</p>
    {game.tricks && (
      <>
        <HouseRulesHelp game={game} />
        <h3>{t("Against bots")}</h3>
        <List lines={BOTS} />
      </>
    )}
    {catalog.levels.includes(game.id) && (
      <>
        <h3>{t("Goals and stars")}</h3>
        <List lines={GOALS} />
      </>
    )}
    {!game.tricks && (
      <>
        <h3>{t("Review")}</h3>
        <List lines={REVIEWS} />
        <h3>{t("Challenges")}</h3>
        <List lines={CHALLENGES} />
      </>
    )}
    <h3>{t("Tactics")}</h3>
    <List lines={game.help.tactics} />
    <h3>{t("Controls")}</h3>
    <Controls game={game} />
  </>
);

export const Help = ({ game }: { game?: GameInfo }) => (
  <Dialog title={t("Help")}>
    <GameTabs game={game} show={page} />
  </Dialog>
);

export const Keys = ({ game }: { game?: GameInfo }) => (
  <Dialog title={t("Controls")}>
    <Controls game={game} />
  </Dialog>
);
