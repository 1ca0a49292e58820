import ai from "./ai.json" with { type: "json" };
import banners from "./banners.json" with { type: "json" };
import battle from "./battle.json" with { type: "json" };
import cards from "./cards.json" with { type: "json" };
import carry from "./carry.json" with { type: "json" };
import economy from "./economy.json" with { type: "json" };
import expedition from "./expedition.json" with { type: "json" };
import features from "./features.json" with { type: "json" };
import gear from "./gear.json" with { type: "json" };
import gearPack from "./gear-pack.json" with { type: "json" };
import growth from "./growth.json" with { type: "json" };
import live from "./live.json" with { type: "json" };
import loadout from "./loadout.json" with { type: "json" };
import { minigames } from "./minigames.ts";
import missions from "./missions.json" with { type: "json" };
import operations from "./operations.json" with { type: "json" };
import packs from "./packs.json" with { type: "json" };
import puzzle from "./puzzle.json" with { type: "json" };
import raid from "./raid.json" with { type: "json" };
import ranked from "./ranked.json" with { type: "json" };
import relicRun from "./relic-run.json" with { type: "json" };
import relics from "./relics.json" with { type: "json" };
import routine from "./routine.json" with { type: "json" };
import rpg from "./rpg.json" with { type: "json" };
import skins from "./skins.json" with { type: "json" };
import story from "./story.json" with { type: "json" };
import tower from "./tower.json" with { type: "json" };
import workshop from "./workshop.json" with { type: "json" };

/** The config of a new installation, and of a guest who has never reached the server. Read it with `readConfig`. */
export const defaultContent: object = {
  format: 2,
  cards,
  packs,
  banners,
  relics,
  gear,
  battle,
  ai,
  economy,
  workshop,
  growth,
  gearPack,
  skins,
  missions,
  routine,
  carry,
  features,
  ...ranked,
  ...live,
  ...puzzle,
  ...story,
  ...tower,
  ...raid,
  ...operations,
  ...expedition,
  ...rpg,
  minigames,
  ...relicRun,
  ...loadout,
};
