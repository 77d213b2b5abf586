import { t } from "../../engine/i18n.ts";

/** Of marked English sentences. */
export const List = ({ lines }: { lines: string[] }) => (
  <ul class="prose">
    {lines.map((line) => (
      <li key={line}>{t(line)}</li>
    ))}
  </ul>
);
