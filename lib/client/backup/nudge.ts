import { readOptional, writeOptional } from "../storage.ts";

/** The save's version at the last backup, restore or "later". */
const MARK_KEY = "hero_backup_mark";
const ASKED_KEY = "hero_persistence_asked";
/** In commands: about twenty battles. */
const MORE_PROGRESS = 100;

export function isNudgeDue({ version }: { version: number }): boolean {
  const mark = Number(readOptional("localStorage", MARK_KEY));
  // A mark ahead of the save belongs to a game that has been replaced.
  return !(mark > 0 && mark <= version && version < mark + MORE_PROGRESS);
}

export function postponeNudge({ version }: { version: number }): void {
  writeOptional("localStorage", MARK_KEY, String(version));
}

/** Once a visit: Firefox asks the player, while other browsers decide by how much the site has been used so far. */
export function askForPersistence(): void {
  if (readOptional("sessionStorage", ASKED_KEY)) return;
  writeOptional("sessionStorage", ASKED_KEY, "1");
  // Missing over plain HTTP. A refusal changes nothing: the nudge is there either way.
  navigator.storage?.persist?.().catch(() => undefined);
}
