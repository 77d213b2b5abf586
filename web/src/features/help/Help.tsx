/** Each game's help page, and the list of controls. */
import type { GameInfo } from "../../engine/catalog.ts";
import { Rows } from "../../ui/controls.tsx";
import { GameTabs } from "../../ui/GameTabs.tsx";
import { Sheet } from "../../ui/sheets.tsx";

type Control = [action: string, keys: string[], pad?: string];

const TRICKS: Control[] = [["Pass, or go on to the next hand", ["Space"], "X"]];
const SOLITAIRE: Control[] = [
  ["Put down a card that has several places", ["Arrows", "Enter"], "A"],
  ["Draw", ["Space", "D"], "X"],
  ["Undo", ["U", "Ctrl+Z"], "B"],
  ["Pause", ["P"], "Select"],
];
const HINT: Control[] = [["Hint", ["H"], "Y"]];

const controls = (game?: GameInfo): Control[] => [
  ["Move between cards and buttons", ["Arrows"], "D-pad"],
  ["Play the card, or press the button", ["Enter"], "A"],
  [game?.help.digits ?? "Play a card by its place", ["Digits"]],
  ...(game?.tricks ? TRICKS : SOLITAIRE),
  ...(!game || game.coached ? HINT : []),
  ["New game", ["N"]],
  ["Full screen", ["F"]],
  ["Menu", ["Esc"], "Start"],
  ["Close a dialog", ["Esc"], "B"],
  ["List the keys", ["?"]],
];

function Controls({ game }: { game?: GameInfo }) {
  return (
    <>
      <p>
        {game?.tricks
          ? "Tap a card to play or choose it, or drag it to the middle."
          : "Tap a card to send it to its best place, or drag it where you want it. Tap the stock to draw. Tap a crowded column to spread it out."}
      </p>
      <table class="controls">
        <thead>
          <tr>
            <th>Action</th>
            <th>Keys</th>
            <th>Controller</th>
          </tr>
        </thead>
        <tbody>
          {controls(game).map(([action, keys, pad]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </td>
              <td>{pad && <kbd>{pad}</kbd>}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

const List = ({ lines }: { lines: string[] }) => (
  <ul class="prose">
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

const page = (game: GameInfo) => (
  <>
    <h3>Rules</h3>
    <List lines={game.help.rules} />
    <h3>Scoring</h3>
    <Rows rows={game.help.scoring} />
    <p class="note">{game.help.scoring_note}</p>
    <h3>Tactics</h3>
    <List lines={game.help.tactics} />
    <h3>Controls</h3>
    <Controls game={game} />
  </>
);

export const Help = ({ game }: { game?: GameInfo }) => (
  <Sheet title="Help">
    <GameTabs game={game} show={page} />
  </Sheet>
);

export const Keys = ({ game }: { game?: GameInfo }) => (
  <Sheet title="Controls">
    <Controls game={game} />
  </Sheet>
);
