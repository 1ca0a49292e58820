import type { Document } from "../../../kernel/migrate.ts";

type Entries = { id: string }[];

/** A config from before Relic Run takes the default pool, so it also takes the default relics that it lacks. */
export function withDefaultRelics(stored: Document, defaults: { relics?: Entries }): Document {
  if (stored.relicRun || !Array.isArray(stored.relics)) return stored;
  const own: Entries = stored.relics;
  const missing = defaults.relics?.filter(({ id }) => !own.some((relic) => relic.id === id)) ?? [];
  return { ...stored, relics: [...own, ...missing] };
}
