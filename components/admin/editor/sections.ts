import type { Config } from "@/lib/game/config.ts";

export type Section = Exclude<keyof Config, "format">;

/**
 * The parts of the config that have an editor, in the menu's order. Its form comes from the schema; a list only adds
 * the fields that its table shows.
 */
export const SECTIONS: Record<Section, { columns?: string[] }> = {
  packs: { columns: ["name", "price", "rates", "pity", "guarantee", "dailyLimit", "retired"] },
  banners: { columns: ["title", "packId", "startsAt", "endsAt", "featured"] },
  cards: { columns: ["id", "name", "element", "rarity", "stats", "ability", "retired"] },
  relics: { columns: ["name", "hook", "effect", "value", "retired"] },
  gear: { columns: ["name", "slot", "bonus", "retired"] },
  gearPack: {},
  growth: {},
  skins: { columns: ["name", "price", "requirement", "look", "retired"] },
  missions: { columns: ["name", "counts", "target", "reward", "retired"] },
  routine: {},
  battle: {},
  economy: {},
  workshop: {},
  carry: {},
  features: {},
};

export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];

/** An item of one of the config's lists. */
export type Entry = Record<string, unknown> & { id: string | number };
