/** Which language the page is in, and where a language's files are. */
import { BUILD } from "./catalog.ts";
import { BASE, STORAGE_NAME } from "./site.ts";

declare const __LANGUAGES__: Record<string, string>;

/** Each language's own name for itself, by its code. */
export const LANGUAGES: Record<string, string> = { en: "English", ...__LANGUAGES__ };

/** Not among the settings, as it is needed before the storage has opened or the core has arrived. */
const KEY = `${STORAGE_NAME} language`;

/** "pt-PT" gets "pt-BR", which is nearer than English. */
function nearest(tag: string | null): string | undefined {
  const [codes, wanted] = [Object.keys(LANGUAGES), tag?.toLowerCase()];
  const stem = (code?: string) => code?.split("-")[0];
  return (
    codes.find((code) => code.toLowerCase() === wanted) ??
    codes.find((code) => stem(code) === stem(wanted))
  );
}

export function chosenLanguage(): string | undefined {
  try {
    return nearest(localStorage.getItem(KEY));
  } catch {
    return undefined; // the browser blocks storage, which the first move reports
  }
}

/** Without a code, the page follows the browser again. */
export function storeLanguage(code: string | undefined): void {
  if (code) localStorage.setItem(KEY, code);
  else localStorage.removeItem(KEY);
}

export const linkedLanguage = () => nearest(new URLSearchParams(location.search).get("lang"));
export const browserLanguage = () => navigator.languages.map(nearest).find(Boolean) ?? "en";
export const wantedLanguage = () => linkedLanguage() ?? chosenLanguage() ?? browserLanguage();

/** The page's words and the core's. English has neither. */
export function filesOf(code: string): { page: string; core: string } {
  const path = `${BASE}assets/translations-${BUILD}/${code}`;
  return { page: `${path}.json`, core: `${path}.mo` };
}

/** Whether they came. The service worker keeps them for offline play as they pass through it. */
export async function downloadLanguage(code: string): Promise<boolean> {
  const came = (response: Response) => response.ok && response.blob().then(() => true);
  const addresses = code === "en" ? [] : Object.values(filesOf(code));
  const results = await Promise.all(addresses.map((at) => fetch(at).then(came))).catch(() => [
    false,
  ]);
  return results.every(Boolean);
}
