import type { WorkerMessage } from "../protocol.ts";
import { answerFetch } from "./answer.ts";
import { fill, otherReleaseCaches } from "./store.ts";

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: WorkerEvent;
  activate: WorkerEvent;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  message: WorkerEvent & { data: WorkerMessage };
}

// TypeScript's "webworker" library would change the DOM's types for the whole project.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: { type: "window" }): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof WorkerEvents>(name: Name, listener: (event: WorkerEvents[Name]) => void): void;
};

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
  const response = answerFetch(event.request);
  if (response) event.respondWith(response);
});

self.addEventListener("message", (event) => {
  if (event.data === "take_over") event.waitUntil(self.skipWaiting());
  if (event.data === "page_loaded") event.waitUntil(dropEarlierReleases());
});
