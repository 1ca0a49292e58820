// Each release has a cache of its own. Only `fill` writes to it, so nothing that a player or staff fetch ends up there.

import { PLAIN_PAGE_HEADER } from "../../../contract/headers.ts";
import { BUILT_FILES, isPageOf, PAYLOAD_HEADER, PAYLOAD_QUERY } from "../next-output.ts";
import { NOT_FOUND_PAGE, type Release } from "../protocol.ts";

/** Written in by the build. */
declare const RELEASE: Release;
export const release = RELEASE;

const CACHE_PREFIX = "hero_release_";
const cacheName = CACHE_PREFIX + release.id;
/** Fewer than a browser's six connections, so that the game's own requests get through meanwhile. */
const PARALLEL_DOWNLOADS = 4;

export function payloadPath(page: string): string {
  return `${page}?${PAYLOAD_QUERY}`;
}

interface Download {
  path: string;
  options?: RequestInit;
  isPage?: boolean;
}

function pageDownloads(page: string, credentials: RequestCredentials): Download[] {
  return [
    { path: page, options: { credentials, headers: { [PLAIN_PAGE_HEADER]: "1" } }, isPage: true },
    { path: payloadPath(page), options: { credentials, headers: { [PAYLOAD_HEADER]: "1" } }, isPage: true },
  ];
}

async function download(cache: Cache, { path, options, isPage }: Download, mayWait = true): Promise<void> {
  if (await cache.match(path)) return;
  // A built file's name holds its hash, so the browser's own copy is good.
  const response = await fetch(path, { ...options, cache: path.startsWith(BUILT_FILES) ? "default" : "no-cache" });
  if (response.status === 429 && mayWait) {
    // A crowd behind one address is installing.
    await new Promise((resume) => setTimeout(resume, Number(response.headers.get("Retry-After")) * 1000));
    return download(cache, { path, options, isPage }, false);
  }
  if (!(isPage ? await isPageOf(release, response) : response.ok)) throw new Error(`Cannot keep ${path} for offline`);
  // Without its address, which the router would take for a redirect away from the query string that it asked for.
  await cache.put(path, new Response(response.body, response));
}

/** Fails unless the whole release arrives. The next try carries on where this one stopped. */
export async function fill(): Promise<void> {
  const cache = await caches.open(cacheName);
  const queue: Download[] = [
    ...release.files.map((path) => ({ path })),
    { path: NOT_FOUND_PAGE, isPage: true },
    ...release.staticPages.flatMap((page) => pageDownloads(page, "same-origin")),
    // Without cookies, the server renders what anyone may see.
    ...release.renderedPages.flatMap((page) => pageDownloads(page, "omit")),
  ];
  async function work(): Promise<void> {
    for (let next = queue.shift(); next; next = queue.shift()) await download(cache, next);
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

export function kept(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName });
}

export async function otherReleaseCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== cacheName);
}
