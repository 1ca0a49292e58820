import { MINUTE_MS } from "../../game/core/time.ts";
import { WORKER_PATH, type WorkerMessage } from "./protocol.ts";

const CHECK_MS = 10 * MINUTE_MS;
/** Shared by every tab that is in play. */
const PLAY_LOCK = "hero_in_play";

const workers = navigator.serviceWorker;
let outdated = false;

function tell(worker: ServiceWorker | null, message: WorkerMessage): void {
  worker?.postMessage(message);
}

/** Also makes up for a first download that was cut short. */
async function checkForRelease(): Promise<void> {
  try {
    const registration = await workers.getRegistration();
    await (registration ? registration.update() : workers.register(WORKER_PATH));
  } catch {
    // The server is away, or the browser allows no worker. The game runs either way.
  }
}

/** Installs the service worker and keeps looking for a newer one. Call it once a page load. */
export function startWorker(): void {
  let controller = workers.controller;
  tell(controller, "page_loaded");
  workers.addEventListener("controllerchange", () => {
    outdated = controller !== null;
    controller = workers.controller;
  });

  checkForRelease();
  setInterval(checkForRelease, CHECK_MS);
  window.addEventListener("online", checkForRelease);
  document.addEventListener("visibilitychange", () => document.hidden || checkForRelease());
}

/** True once a newer release has taken over from the one that this tab runs. */
export function isOutdated(): boolean {
  return outdated;
}

/** Keeps every tab on its release until the returned function is called. */
export function holdUpdates(): () => void {
  let letGo = (): void => {};
  const held = new Promise<void>((resolve) => {
    letGo = resolve;
  });
  // A browser that blocks storage refuses locks, and has no worker to update.
  navigator.locks.request(PLAY_LOCK, { mode: "shared" }, () => held).catch(() => {});
  return letGo;
}

/** Lets a waiting release take over, unless some tab holds updates. */
export async function allowUpdate(): Promise<void> {
  const { waiting } = await workers.ready;
  if (waiting)
    await navigator.locks.request(PLAY_LOCK, { ifAvailable: true }, (free) => free && tell(waiting, "take_over"));
}
