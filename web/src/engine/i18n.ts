/**
 * Translates the words that players read. The source holds the English, marked for gettext. A
 * message is a whole sentence or label with named blanks: `t("Kept for {name}", { name })`.
 */

/** As `tools/translations.py` compiles it. */
interface Translation {
  /** Each message's forms, by its English. */
  messages: Record<string, string[]>;
  /** Which of a message's forms each kind of number takes. */
  plurals: Partial<Record<Intl.LDMLPluralRule, number>>;
}

type Blanks = Record<string, string | number>;

const BLANK = /\{(\w+)\}/g;

export let language = "en";
let messages = new Map<string, string[]>();
let plurals: Translation["plurals"] = {};

/** Before anything is drawn. A language without a translation is English. */
export async function loadLanguage(code: string | null): Promise<void> {
  if (!code || code === language || !/^[a-z]{2,3}(-[A-Z]{2})?$/.test(code)) return;
  const translation: Translation | undefined = await fetch(`/translations/${code}.json`)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (!translation) return;
  messages = new Map(Object.entries(translation.messages));
  plurals = translation.plurals;
  language = document.documentElement.lang = code;
}

const translated = (message: string) => messages.get(message)?.[0] ?? message;

const filled = (text: string, blanks: Blanks) =>
  text.replace(BLANK, (whole, name) => String(blanks[name] ?? whole));

export const t = (message: string, blanks: Blanks = {}) => filled(translated(message), blanks);

/** The form for the number `n`, which also fills the blank `{n}`. */
export function tn(one: string, many: string, n: number, blanks: Blanks = {}): string {
  const form = messages.get(one)?.[plurals[new Intl.PluralRules(language).select(n)] ?? -1];
  return filled(form ?? (n === 1 ? one : many), { n: n.toLocaleString(language), ...blanks });
}

/** For blanks that hold elements. */
export const tx = <T>(message: string, blanks: Record<string, T>) =>
  translated(message)
    .split(BLANK)
    .map((part, index) => (index % 2 ? blanks[part] : part));

/** Marks a constant. It is translated where it is used, with `t`. */
export const N_ = (message: string) => message;

export const listed = (items: string[]) => new Intl.ListFormat(language).format(items);
