// Written by `npm run lists` from lib/content/*.json.
import cards from "./cards.json" with { type: "json" };
import shop from "./shop.json" with { type: "json" };
import gear from "./gear.json" with { type: "json" };
import battle from "./battle.json" with { type: "json" };
import wallet from "./wallet.json" with { type: "json" };
import collection from "./collection.json" with { type: "json" };
import growth from "./growth.json" with { type: "json" };
import skins from "./skins.json" with { type: "json" };
import carryOver from "./carry-over.json" with { type: "json" };
import dailies from "./dailies.json" with { type: "json" };
import features from "./features.json" with { type: "json" };
import rating from "./rating.json" with { type: "json" };
import live from "./live.json" with { type: "json" };
import puzzle from "./puzzle.json" with { type: "json" };
import story from "./story.json" with { type: "json" };
import tower from "./tower.json" with { type: "json" };
import raid from "./raid.json" with { type: "json" };
import operations from "./operations.json" with { type: "json" };
import expedition from "./expedition.json" with { type: "json" };
import rpg from "./rpg.json" with { type: "json" };
import minigames from "./minigames.json" with { type: "json" };
import relicRun from "./relic-run.json" with { type: "json" };
import loadout from "./loadout.json" with { type: "json" };

export const SECTIONS = {
  ...cards,
  ...shop,
  ...gear,
  ...battle,
  ...wallet,
  ...collection,
  ...growth,
  ...skins,
  ...carryOver,
  ...dailies,
  ...features,
  ...rating,
  ...live,
  ...puzzle,
  ...story,
  ...tower,
  ...raid,
  ...operations,
  ...expedition,
  ...rpg,
  ...minigames,
  ...relicRun,
  ...loadout,
};
