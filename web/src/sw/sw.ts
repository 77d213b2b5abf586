/** The service worker: one release's files, all of them or none, and every page from them. */
import { createHandlerBoundToURL, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { isLanguageFile, keepLanguages } from "./languages.ts";

declare const self: ServiceWorkerGlobalScope;
declare const __GAMES__: string[];

// `ridgeline site` rewrites this list.
const files = self.__WB_MANIFEST as PrecacheEntry[];
precacheAndRoute(files.filter((file) => !isLanguageFile(file)));
keepLanguages(files.filter(isLanguageFile));

const PAGES = ["", "journey", "solver", "join", ...__GAMES__];

/** The host may have other sites below this one's path. */
function isOurPage(address: string): boolean {
  const { scope } = self.registration;
  const [page = ""] = address.slice(scope.length).split(/[/?#%]/);
  return address.startsWith(scope) && PAGES.includes(page);
}

registerRoute(
  ({ request }) => request.mode === "navigate" && isOurPage(request.url),
  createHandlerBoundToURL("index.html"),
);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page asks for this release when it is ready to reload. Any other tab still needs the old one.
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isOurPage(url)).length === 1) await self.skipWaiting();
}
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
