/** The address bar. */
import { signal } from "@preact/signals";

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
  const [path = "", escaped] = location.pathname.split(/%(?:25)?23/);
  const fragment = escaped ?? location.hash.slice(1);
  const query = [...new URLSearchParams(location.search)];
  return {
    count: routes++,
    path: path.replace(/^\/|\/$/g, ""),
    link: Object.fromEntries(query.filter(([key]) => key !== "lang")),
    // A challenge has digits. Some sites add "#_=_" to any link.
    fragment: /\d/.test(fragment) ? fragment : "",
    play,
    fromPage,
  };
}

export const route = signal(here());

export function go(address: string, play = false): void {
  history[address.startsWith(`${location.pathname}?`) ? "replaceState" : "pushState"](
    null,
    "",
    address,
  );
  route.value = here(play, true);
}

/** Changes what a reload opens, and leaves the screen as it is. */
export function replaceAddress(address: string): void {
  history.replaceState(null, "", address);
}

/** A click handler for a link within the page. */
export const follow =
  (address: string, play = false) =>
  (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(address, play);
  };

addEventListener("popstate", () => {
  route.value = here();
});
