/** The address bar. */
import { signal } from "@preact/signals";
import { linkedLanguage } from "../engine/languages.ts";
import { BASE, inSite } from "../engine/site.ts";

export interface Route {
  /** Counts up, so that going to the same address again starts its screen afresh. */
  count: number;
  path: string;
  link: Record<string, string>;
  /** A challenge, or nothing. */
  fragment: string;
  /** The player has just pressed Play, so there is no need to ask again. */
  play: boolean;
  /** A button of the page led here, and not a link from outside or a reload. */
  fromPage: boolean;
}

let routes = 0;

function here(play = false, fromPage = false): Route {
  // Some chat apps escape the # of a link.
  const [path = "", escaped] = location.pathname.slice(BASE.length).split(/%(?:25)?23/);
  const fragment = escaped ?? location.hash.slice(1);
  const query = [...new URLSearchParams(location.search)];
  return {
    count: routes++,
    path: path.replace(/\/?(index\.html)?$/, ""),
    link: Object.fromEntries(query.filter(([key]) => key !== "lang")),
    // A challenge has digits. Some sites add "#_=_" to any link.
    fragment: /\d/.test(fragment) ? fragment : "",
    play,
    fromPage,
  };
}

export const route = signal(here());

/** A language that a link has asked for stays in the address, so that a reload keeps it. */
function forBrowser(address: string): URL {
  const [url, language] = [new URL(inSite(address), location.href), linkedLanguage()];
  if (language) url.search += `${url.search && "&"}lang=${language}`;
  return url;
}

const isLevel = (path: string) => /^\/?journey\/./.test(path);

/** Back never leads to an earlier deal of the same page, which would replace the one in progress. */
export function go(address: string, play = false): void {
  const { path } = here();
  const samePage = address.startsWith(`/${path}?`) || (isLevel(path) && isLevel(address));
  history[samePage ? "replaceState" : "pushState"](null, "", forBrowser(address));
  route.value = here(play, true);
}

/** Changes what a reload opens, and leaves the screen as it is. */
export function replaceAddress(address: string): void {
  history.replaceState(null, "", forBrowser(address));
}

/** The properties of a link within the page. */
export const pageLink = (address: string, play = false) => ({
  href: inSite(address),
  onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(address, play);
  },
});

addEventListener("popstate", () => {
  route.value = here();
});
