/** Three stars, of which so many are earned. */

import { tn } from "../engine/i18n.ts";
import { Icon } from "./icons.tsx";

export const Star = ({ earned }: { earned: boolean }) => (
  <span class={earned ? "star earned" : "star"}>
    <Icon name="star" />
  </span>
);

export const Stars = ({ count }: { count: number }) => (
  <span class="three-stars" role="img" aria-label={tn("{n} star of 3", "{n} stars of 3", count)}>
    {[1, 2, 3].map((nth) => (
      <Star key={nth} earned={nth <= count} />
    ))}
  </span>
);
