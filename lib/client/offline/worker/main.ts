/// <reference lib="webworker" />
import type { WorkerMessage } from "../protocol.ts";
import { answer } from "./answer.ts";
import { fill, otherReleaseCaches } from "./store.ts";

declare const self: ServiceWorkerGlobalScope;

/** Once the only tab is one that has just loaded, nothing runs an earlier release. */
async function dropEarlierReleases(): Promise<void> {
  const others = await otherReleaseCaches();
  const tabs = await self.clients.matchAll({ type: "window" });
  if (tabs.length > 1 || self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => event.waitUntil(fill()));

// The tab of a first visit works offline too, without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

self.addEventListener("message", (event) => {
  const message: WorkerMessage = event.data;
  if (message === "take_over") event.waitUntil(self.skipWaiting());
  if (message === "page_loaded") event.waitUntil(dropEarlierReleases());
});
