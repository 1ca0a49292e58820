import { MINUTE_MS } from "../../game/kernel/time.ts";
import { WORKER_PATH, type WorkerMessage } from "./protocol.ts";

const CHECK_MS = 10 * MINUTE_MS;
/** Shared by every tab that is in play. */
const PLAY_LOCK = "hero_in_play";

const workers = navigator.serviceWorker;
let outdated = false;
let installFailed = false;
const installWatchers = new Set<() => void>();

function tell(worker: ServiceWorker | null, message: WorkerMessage): void {
  worker?.postMessage(message);
}

/** Whether the worker's download arrived whole. */
function installs(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => worker.addEventListener("statechange", () => resolve(worker.state !== "redundant")));
}

/** Whether some release is on the device afterwards. A failed update leaves the earlier one there. */
async function fetchRelease(): Promise<boolean> {
  try {
    const known = await workers.getRegistration();
    if (known?.active) await known.update().catch(() => {});
    const registration = known?.active || known?.installing ? known : await workers.register(WORKER_PATH);
    const worker = registration?.installing;
    return worker && !registration.active ? installs(worker) : true;
  } catch {
    // The server is away, or the browser allows no worker. The game runs either way.
    return false;
  }
}

/** Also makes up for a first download that was cut short. */
export async function checkForRelease(): Promise<void> {
  installFailed = !(await fetchRelease());
  for (const watcher of installWatchers) watcher();
}

export function hasInstallFailed(): boolean {
  return installFailed;
}

export function watchInstall(watcher: () => void): () => void {
  installWatchers.add(watcher);
  return () => installWatchers.delete(watcher);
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
