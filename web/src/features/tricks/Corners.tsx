/** How the hand stands, in the table's two far corners. */

import { figure } from "../../engine/i18n.ts";
import type { Match } from "../../engine/protocol.ts";
import { Token } from "./Seat.tsx";

export const Corners = ({ match: { sides, facts } }: { match: Match }) => (
  <>
    {sides.map(({ name, score, figures }, index) => (
      <div class="corner-note side" key={name} data-corner={index}>
        <p>
          {name} <strong>{figure(score)}</strong>
        </p>
        <dl>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
    ))}
    {facts.map(({ sign, words, happened }, index) => (
      <p class="corner-note fact" key={sign} data-corner={index} data-happened={happened}>
        <Token name={sign} />
        <span>{words}</span>
      </p>
    ))}
  </>
);
