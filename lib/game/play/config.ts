import * as z from "zod/mini";
import { migrate } from "../kernel/migrate.ts";
import { integer } from "../kernel/schema.ts";
import { withDefaults } from "../kernel/with-defaults.ts";
import { expeditionSections } from "../modes/expedition/config.ts";
import { liveSections } from "../modes/live/config.ts";
import { minigamesSections } from "../modes/minigames/config.ts";
import { operationsSections } from "../modes/operations/config.ts";
import { puzzleSections } from "../modes/puzzle/config.ts";
import { raidSections } from "../modes/raid/config.ts";
import { rankedSections } from "../modes/ranked/config.ts";
import { relicRunSections } from "../modes/relic-run/config.ts";
import { relicSchema } from "../modes/relic-run/relics/config.ts";
import { withDefaultRelics } from "../modes/relic-run/relics/upgrade.ts";
import { rpgSections } from "../modes/rpg/config.ts";
import { storySections } from "../modes/story/config.ts";
import { towerSections } from "../modes/tower/config.ts";
import { battleConfigSchema } from "../systems/battle/config.ts";
import { levelsSchema } from "../systems/battle/levels.ts";
import { cardSchema } from "../systems/cards/config.ts";
import { carryConfigSchema } from "../systems/carry-over/config.ts";
import { workshopSchema } from "../systems/collection/config.ts";
import { routineConfigSchema } from "../systems/dailies/config.ts";
import { missionSchema } from "../systems/dailies/mission-config.ts";
import { featuresSchema } from "../systems/features/config.ts";
import { gearSchema } from "../systems/gear/config.ts";
import { gearPackSchema } from "../systems/gear/pack-config.ts";
import { growthConfigSchema } from "../systems/growth/config.ts";
import { loadoutSections } from "../systems/loadout/config.ts";
import { bannerSchema, packSchema } from "../systems/shop/config.ts";
import { skinSchema } from "../systems/skins/config.ts";
import { economySchema } from "../systems/wallet/config.ts";
import { CONFIG_MIGRATIONS } from "./config-migrations.ts";

const CONFIG_FORMAT = CONFIG_MIGRATIONS.length + 1;

/** Everything that staff may tune. `checks/` holds the rules that span fields. */
export const configSchema = z.strictObject({
  format: z.literal(CONFIG_FORMAT),
  cards: z.array(cardSchema).check(z.maxLength(1000)),
  packs: z.array(packSchema).check(z.maxLength(50)),
  banners: z.array(bannerSchema).check(z.maxLength(500)),
  relics: z.array(relicSchema).check(z.maxLength(500)),
  gear: z.array(gearSchema).check(z.maxLength(500)),
  battle: battleConfigSchema,
  ai: levelsSchema,
  economy: economySchema,
  workshop: workshopSchema,
  growth: growthConfigSchema,
  gearPack: gearPackSchema,
  skins: z.array(skinSchema).check(z.maxLength(100)),
  missions: z.array(missionSchema).check(z.maxLength(100)),
  routine: routineConfigSchema,
  carry: carryConfigSchema,
  features: featuresSchema,
  ...rankedSections,
  ...liveSections,
  ...puzzleSections,
  ...storySections,
  ...towerSections,
  ...raidSections,
  ...operationsSections,
  ...expeditionSections,
  ...rpgSections,
  ...minigamesSections,
  ...relicRunSections,
  ...loadoutSections,
});
export type Config = z.infer<typeof configSchema>;

const storedSchema = z.looseObject({ format: integer(1, CONFIG_FORMAT) });

/**
 * Reads a config that was valid when it was stored, in this format or an older one. A section or field that it lacks
 * comes from `defaults`, which is how a release adds one without touching staff's edits.
 */
export function readConfig(stored: unknown, defaults: object = {}): Config {
  const document = storedSchema.parse(stored);
  const upgraded = migrate(document, document.format, CONFIG_MIGRATIONS);
  return configSchema.parse(withDefaults(configSchema, withDefaultRelics(upgraded, defaults), defaults));
}
