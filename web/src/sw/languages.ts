/** The service worker keeps only the languages that have been used on this device. */
import type { PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

const CACHE = `languages ${self.registration.scope}`;

const nameOf = (address: string) => address.split("/").pop();

export const isLanguageFile = ({ url }: PrecacheEntry) => url.startsWith("assets/translations-");

export function keepLanguages(files: PrecacheEntry[]): void {
  const requests = files.map(({ url, integrity }) => new Request(url, { integrity }));
  const isOurs = (address: string) => requests.some(({ url }) => url === address);

  async function fromCache(request: Request): Promise<Response> {
    const cache = await caches.open(CACHE);
    const kept = await cache.match(request, { ignoreVary: true });
    if (kept) return kept;
    const response = await fetch(request);
    if (response.ok) await cache.put(request, response.clone());
    return response;
  }
  for (const request of requests) registerRoute(request.url, () => fromCache(request.clone()));

  /** A new release brings its own files for the languages of the last. */
  async function renew(): Promise<void> {
    const cache = await caches.open(CACHE);
    const used = (await cache.keys()).map(({ url }) => nameOf(url));
    await cache.addAll(requests.filter(({ url }) => used.includes(nameOf(url))));
  }
  async function dropOutdated(): Promise<void> {
    const cache = await caches.open(CACHE);
    for (const kept of await cache.keys()) if (!isOurs(kept.url)) await cache.delete(kept);
  }
  self.addEventListener("install", (event) => event.waitUntil(renew()));
  self.addEventListener("activate", (event) => event.waitUntil(dropOutdated()));
}
