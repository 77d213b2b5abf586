/** The buttons that every screen is made of. Each is a plain button, so every input reaches it. */

import { figure } from "../engine/i18n.ts";
import type { Value } from "../engine/protocol.ts";
import { Icon, type IconName } from "./icons.tsx";

interface ButtonProps {
  label: string;
  onClick: () => unknown;
  icon?: IconName;
  /** Show the icon alone. */
  bare?: boolean;
  primary?: boolean;
  /** Looks unavailable, but keeps the focus and can still say why. */
  dim?: boolean;
  /** Takes the focus when its dialog or panel opens. */
  first?: boolean;
  /** The controller's button for it. */
  pad?: string;
}

export function Button({ label, onClick, icon, bare, primary, dim, first, pad }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button${bare ? " bare" : ""}${primary ? " primary" : ""}`}
      title={bare ? label : undefined}
      aria-disabled={dim || undefined}
      data-first={first || undefined}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      <span class={bare ? "unseen" : "label"}>{label}</span>
      {pad && <PadPrompt button={pad} />}
    </button>
  );
}

export const PadPrompt = ({ button }: { button: string }) => (
  <span class="pad-prompt" data-button={button} aria-hidden="true" />
);

interface ChoicesProps<T> {
  label: string;
  choices: [T, string][];
  value: T | undefined;
  onChange: (value: T) => unknown;
  /** Names the little pictures that the style sheet draws for each choice. */
  swatch?: string;
  /** It keeps the focus, and takes no change. */
  fixed?: boolean;
}

export function Choices<T extends Value>({
  label,
  choices,
  value,
  onChange,
  swatch,
  fixed,
}: ChoicesProps<T>) {
  return (
    <fieldset class={swatch ? "choices swatches" : "choices"} aria-label={label}>
      {choices.map(([choice, name]) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === value}
          aria-disabled={fixed || undefined}
          onClick={() => fixed || onChange(choice)}
        >
          {swatch && <span class={`swatch ${swatch}`} {...{ [`data-${swatch}`]: choice }} />}
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export const Rows = ({ rows }: { rows: [string, string][] }) => (
  <dl class="rows">
    {rows.map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

export const Facts = ({ facts }: { facts: [string, string][] }) => (
  <div class="facts">
    <Rows rows={facts} />
  </div>
);

export const signed = (points: number) => (points < 0 ? figure(points) : `+${figure(points)}`);
