/** A link as a QR code. */
import { encode } from "uqr";
import { t } from "../engine/i18n.ts";

/** A phone's camera can't read a denser code from another's screen. */
const LONGEST_LINK = 1200;

export function QrCode({ link }: { link: string }) {
  if (link.length > LONGEST_LINK)
    return <p class="note">{t("This link is too long for a QR code.")}</p>;
  const { data, size } = encode(link, { ecc: "L", border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("The link, as a QR code")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
