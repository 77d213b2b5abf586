/** Three stars, of which so many are earned. */

import { tn } from "../engine/i18n.ts";
import { Icon } from "./icons.tsx";

export const Stars = ({ count }: { count: number }) => (
  <span class="stars" role="img" aria-label={tn("{n} star of 3", "{n} stars of 3", count)}>
    {[1, 2, 3].map((nth) => (
      <span key={nth} class={nth <= count ? "star earned" : "star"}>
        <Icon name="star" />
      </span>
    ))}
  </span>
);
