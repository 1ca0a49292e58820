// Written by `npm run lists` from lib/content/*.json.
import cardsDefault from "./cards.json" with { type: "json" };
import shopDefault from "./shop.json" with { type: "json" };
import gearDefault from "./gear.json" with { type: "json" };
import battleDefault from "./battle.json" with { type: "json" };
import walletDefault from "./wallet.json" with { type: "json" };
import collectionDefault from "./collection.json" with { type: "json" };
import growthDefault from "./growth.json" with { type: "json" };
import skinsDefault from "./skins.json" with { type: "json" };
import carryOverDefault from "./carry-over.json" with { type: "json" };
import dailiesDefault from "./dailies.json" with { type: "json" };
import featuresDefault from "./features.json" with { type: "json" };
import formatsDefault from "./formats.json" with { type: "json" };
import ratingDefault from "./rating.json" with { type: "json" };
import rankedDefault from "./ranked.json" with { type: "json" };
import liveDefault from "./live.json" with { type: "json" };
import puzzleDefault from "./puzzle.json" with { type: "json" };
import storyDefault from "./story.json" with { type: "json" };
import towerDefault from "./tower.json" with { type: "json" };
import raidDefault from "./raid.json" with { type: "json" };
import operationsDefault from "./operations.json" with { type: "json" };
import expeditionDefault from "./expedition.json" with { type: "json" };
import rpgDefault from "./rpg.json" with { type: "json" };
import minigamesDefault from "./minigames.json" with { type: "json" };
import relicRunDefault from "./relic-run.json" with { type: "json" };
import loadoutDefault from "./loadout.json" with { type: "json" };
import achievementsDefault from "./achievements.json" with { type: "json" };
import calendarDefault from "./calendar.json" with { type: "json" };
import coachDefault from "./coach.json" with { type: "json" };
import dailyDraftDefault from "./daily-draft.json" with { type: "json" };
import friendsDefault from "./friends.json" with { type: "json" };
import journeyDefault from "./journey.json" with { type: "json" };
import lessonsDefault from "./lessons.json" with { type: "json" };
import moderationDefault from "./moderation.json" with { type: "json" };
import rivalsDefault from "./rivals.json" with { type: "json" };
import seasonTrackDefault from "./season-track.json" with { type: "json" };
import segmentsDefault from "./segments.json" with { type: "json" };
import snapshotsDefault from "./snapshots.json" with { type: "json" };

export const SECTIONS = {
  ...cardsDefault,
  ...shopDefault,
  ...gearDefault,
  ...battleDefault,
  ...walletDefault,
  ...collectionDefault,
  ...growthDefault,
  ...skinsDefault,
  ...carryOverDefault,
  ...dailiesDefault,
  ...featuresDefault,
  ...formatsDefault,
  ...ratingDefault,
  ...rankedDefault,
  ...liveDefault,
  ...puzzleDefault,
  ...storyDefault,
  ...towerDefault,
  ...raidDefault,
  ...operationsDefault,
  ...expeditionDefault,
  ...rpgDefault,
  ...minigamesDefault,
  ...relicRunDefault,
  ...loadoutDefault,
  ...achievementsDefault,
  ...calendarDefault,
  ...coachDefault,
  ...dailyDraftDefault,
  ...friendsDefault,
  ...journeyDefault,
  ...lessonsDefault,
  ...moderationDefault,
  ...rivalsDefault,
  ...seasonTrackDefault,
  ...segmentsDefault,
  ...snapshotsDefault,
};
