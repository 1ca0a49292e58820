import type { Document, Migration } from "../kernel/migrate.ts";

/** Upgrades stored versions on read, when a section changes its shape. */
export const CONFIG_MIGRATIONS: Migration[] = [
  {
    name: "ranked opponents have levels, and seasons and Operations' switches exist",
    up(document): Document {
      const battle = document.battle as { opponents: { mistakePercent: number }[] };
      const opponents = battle.opponents.map(({ mistakePercent, ...step }) => ({
        ...step,
        topLevel: mistakePercent >= 70 ? 1 : mistakePercent >= 45 ? 2 : mistakePercent >= 20 ? 3 : 5,
      }));
      // The default season's prizes are skins that this config lacks.
      const name = { en: "Season 1", ko: "시즌 1", ja: "シーズン1", zh: "第1赛季" };
      const seasons = [{ id: "season-1", name, startsAt: 0, seasonPay: 300, prizes: [], retired: false }];
      const features = {
        ...(document.features as object),
        equipment: true,
        equipmentWeapons: true,
        equipmentSkills: true,
        equipmentArmour: true,
        inventory: true,
        customisation: true,
        startHub: true,
        mapGeneration: true,
        runSetup: true,
        extraction: true,
        mapObstacles: true,
        roomWarp: true,
      };
      return { ...document, battle: { ...battle, opponents }, seasons, features };
    },
  },
];
