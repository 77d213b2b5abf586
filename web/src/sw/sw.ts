/** The service worker: one release's files, all of them or none, and every page from them. */
import { createHandlerBoundToURL, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

precacheAndRoute(self.__WB_MANIFEST);

const NOT_PAGES = [/^\/api\//, /^\/healthz/, /^[^?]*\.\w+(\?|$)/];
registerRoute(new NavigationRoute(createHandlerBoundToURL("/index.html"), { denylist: NOT_PAGES }));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page asks for this release when it is ready to reload. Any other tab still needs the old one.
self.addEventListener("message", (event) => {
  const tabs = self.clients.matchAll({ type: "window", includeUncontrolled: true });
  event.waitUntil(tabs.then(({ length }) => (length === 1 ? self.skipWaiting() : undefined)));
});
