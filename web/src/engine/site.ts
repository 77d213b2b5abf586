/** Where the page is served: by Ridgeline's server, or as a static site, perhaps under a path. */

/** `ridgeline site` writes its path here. */
const sitePath = globalThis.document?.documentElement?.dataset.site;

/** Without one there are no accounts and no tables with friends, and only the worker has the core. */
export const HAS_SERVER = sitePath === undefined;
/** It starts and ends with a slash. */
export const BASE = sitePath ?? "/";

/** The page's own addresses start at "/", wherever it is served. This is one for the browser. */
export const inSite = (address: string) => BASE + address.slice(1);
export const linkTo = (address: string) => location.origin + inSite(address);

/** A browser's storage belongs to a host, which several sites may share. */
export const STORAGE_NAME = BASE === "/" ? "ridgeline" : `ridgeline${BASE}`;
