/**
 * Translates the words that players read. The source holds the English, marked for gettext. A
 * message is a whole sentence or label with named blanks: `t("Kept for {name}", { name })`.
 */
import { filesOf, wantedLanguage } from "./languages.ts";

/** As `tools/translations.py` compiles it. */
interface Translation {
  /** Each message's forms, by its English. */
  messages: Record<string, string[]>;
  /** Which of a message's forms each kind of number takes. */
  plurals: Partial<Record<Intl.LDMLPluralRule, number>>;
  firstDay: number;
}

type Blanks = Record<string, string | number>;

const BLANK = /\{(\w+)\}/g;

export let language = "en";
/** Of the week: 0 is Monday, and 6 Sunday. */
export let firstDay = 0;
let messages = new Map<string, string[]>();
let plurals: Translation["plurals"] = {};

/** Before anything is drawn. If the language's file doesn't come, the page is in English. */
export async function loadLanguage(): Promise<void> {
  const code = wantedLanguage();
  if (code === language) return;
  const translation: Translation | undefined = await fetch(filesOf(code).page)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (!translation) return;
  messages = new Map(Object.entries(translation.messages));
  ({ plurals, firstDay } = translation);
  language = document.documentElement.lang = code;
}

/** Spanish would leave four digits ungrouped, and the core does not. */
export const figure = (value: number) =>
  value.toLocaleString(language, { useGrouping: true }).replace("-", "−");

const translated = (message: string) => messages.get(message)?.[0] ?? message;

const filled = (text: string, blanks: Blanks) =>
  text.replace(BLANK, (whole, name) => String(blanks[name] ?? whole));

export const t = (message: string, blanks: Blanks = {}) => filled(translated(message), blanks);

/** The form for the number `n`, which also fills the blank `{n}`. */
export function tn(one: string, many: string, n: number, blanks: Blanks = {}): string {
  const form = messages.get(one)?.[plurals[new Intl.PluralRules(language).select(n)] ?? -1];
  return filled(form ?? (n === 1 ? one : many), { n: figure(n), ...blanks });
}

/** For blanks that hold elements. */
export const tx = <T>(message: string, blanks: Record<string, T>) =>
  translated(message)
    .split(BLANK)
    .map((part, index) => (index % 2 ? blanks[part] : part));

/** Marks a constant. It is translated where it is used, with `t`. */
export const N_ = (message: string) => message;

export const listed = (items: string[]) => new Intl.ListFormat(language).format(items);
