/** The picture of the deal. A tap marks a card for the pad to name. */

import { t } from "../../engine/i18n.ts";
import type { SolverCard, SolverView } from "../../engine/protocol.ts";
import { rankLetters } from "../../ui/look.ts";
import type { Solver } from "./solver.ts";

const SUITS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** So many of the plays to come have their number on their card. More would hide the ranks. */
const NUMBERED = 6;

export const rankSign = (face: string) =>
  face[0] === "T" ? "10" : (rankLetters.value[face.charAt(0)] ?? face.charAt(0));

export const Face = ({ face }: { face: string }) => (
  <span class={/[DH]$/.test(face) ? "index red" : "index"} translate={false}>
    {rankSign(face)}
    {SUITS[face[1] ?? ""]}
  </span>
);

interface CardProps {
  solver: Solver;
  card: SolverCard;
  /** It has left its place for the waste, which has a card of its own. */
  played?: boolean;
}

function Card({ solver, card, played }: CardProps) {
  const [advice, step] = [solver.advice.value, solver.step.value];
  const moves = advice && !advice.restart ? advice.moves : [];
  const plays = moves.filter((move) => move.face);
  const order = plays.findIndex((move) => move.place === card.place) + 1;
  const made = moves.slice(0, step).filter((move) => move.face).length;
  const state = played ? "played" : card.state;
  return (
    <button
      type="button"
      class={`entered ${state}`}
      style={{ "--x": card.x, "--y": card.y }}
      data-place={card.place}
      data-next={moves[step]?.place === card.place || undefined}
      data-look={advice?.look.includes(card.place) || undefined}
      aria-label={card.label}
      aria-pressed={solver.cursor.value === card.place}
      onClick={() => solver.point(card.place)}
    >
      <Face face={card.face} />
      {order > made && order <= made + NUMBERED && <span class="order" data-order={order} />}
    </button>
  );
}

function size(cards: SolverCard[]) {
  const most = (axis: "x" | "y") => Math.max(0, ...cards.map((card) => card[axis]));
  return { "--columns": most("x") + 1, "--rows": most("y") + 1 };
}

export function GolfCards({ solver, view }: { solver: Solver; view: SolverView }) {
  const made = solver.advice.value?.moves.slice(0, solver.step.value).map((m) => m.place) ?? [];
  const last = [...view.tableau, ...view.stock].find(({ place }) => place === made.at(-1));
  const waste = last ?? view.waste;
  const card = (one: SolverCard) => (
    <Card key={one.place} solver={solver} card={one} played={made.includes(one.place)} />
  );
  return (
    <div class="deal">
      <div class="tableau-area">
        <fieldset class="entered-tableau" aria-label={t("Tableau")} style={size(view.tableau)}>
          {view.tableau.map(card)}
        </fieldset>
      </div>
      <div class="piles">
        <fieldset class="entered-waste">
          <legend>{t("Waste")}</legend>
          {waste && <Card solver={solver} card={waste} />}
        </fieldset>
        <fieldset class="entered-stock" style={{ "--across": Math.ceil(view.stock.length / 2) }}>
          <legend>{t("Stock, in the order drawn")}</legend>
          {view.stock.map(card)}
        </fieldset>
      </div>
    </div>
  );
}

export function FreeCellCards({ solver, view }: { solver: Solver; view: SolverView }) {
  const [moves, step] = [solver.advice.value?.moves ?? [], solver.step.value];
  const cards = moves[step - 1]?.tableau ?? view.tableau;
  const everyCard = [view, ...moves].flatMap(({ tableau }) => tableau);
  return (
    <div class="deal">
      <div class="tableau-area">
        <div class="entered-tableau columns" style={size(everyCard)}>
          {cards.map(({ place, x, y, face, state, label }) => (
            <span
              key={place}
              role="img"
              aria-label={label}
              class={`entered ${state}`}
              style={{ "--x": x, "--y": y }}
              data-next={moves[step]?.place === place || undefined}
            >
              <Face face={face} />
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
