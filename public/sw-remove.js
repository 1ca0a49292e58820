// `npm run dev` serves this as /sw.js. It removes a worker that `npm start` left on the same address,
// which would go on showing the production build.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", async () => {
  await self.registration.unregister();
  for (const tab of await self.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
});
