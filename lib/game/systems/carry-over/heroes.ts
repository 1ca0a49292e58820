import { SIDES } from "../../engine/card.ts";
import { clamp } from "../../kernel/lists.ts";
import { ownedCardIds } from "../collection/collection.ts";
import { addGear, SLOT_OF_SIDE, spareGear, wear, wornAt } from "../gear/inventory.ts";
import { minuteOf } from "../growth/clock.ts";
import { maxExperience } from "../growth/experience.ts";
import { type CarryOver, keep, leave, payToOpen, take, takeWhole } from "./allowance.ts";
import { featsWorth, gearWorth, skinWorth } from "./worth.ts";

const EXPERIENCE_UNIT = 100;

function carrySkins(carryOver: CarryOver): void {
  const { state, config, guest, carried } = carryOver;
  for (const skinId of new Set(guest.skins.unlocked)) {
    const skin = config.skins.find(({ id }) => id === skinId);
    if (!skin) leave(carryOver, "skins", "unknown");
    else if (state.skins.unlocked.includes(skinId)) leave(carryOver, "skins", "occupied");
    else if (skin.requirement?.feat === "seasonPrize") leave(carryOver, "skins", "rank");
    else if (takeWhole(carryOver, "skins", skinWorth(config, skin)))
      for (const skinIds of [state.skins.unlocked, carried.heroes.skins]) skinIds.push(skinId);
  }
}

/** Adds to what the account's heroes have gained by themselves. It is priced by each `unit` begun. */
function carryGrowth(
  carryOver: CarryOver,
  part: "experience" | "affinity",
  most: number,
  unit: number,
  price: number,
): void {
  const { state, config, guest, carried } = carryOver;
  const owned = new Set([...ownedCardIds(state.cards)].map(String));
  for (const [cardId, claimed] of Object.entries(guest.growth[part])) {
    const gained = Math.min(claimed, most);
    if (!owned.has(cardId)) {
      leave(carryOver, part, "needsCard", gained);
      continue;
    }
    const own = state.growth[part][cardId] ?? 0;
    const wanted = clamp(most - own, 0, gained);
    leave(carryOver, part, "occupied", gained - wanted);
    const growth = { ...state.growth, [part]: { [cardId]: own + wanted } };
    if (!payToOpen(carryOver, part, wanted, featsWorth(config, state, { growth }))) continue;
    const taken = take(carryOver, part, wanted, price, unit);
    if (taken === 0) continue;
    carried.heroes[part][cardId] = taken;
    state.growth[part][cardId] = own + taken;
  }
}

function carryGear(carryOver: CarryOver): void {
  const { state, config, guest, carried } = carryOver;
  const worth = (gearId: string): number => gearWorth(config, gearId);
  for (const [gearId, owned] of Object.entries(guest.gear.owned).sort(([a], [b]) => worth(b) - worth(a))) {
    if (worth(gearId) === 0) {
      leave(carryOver, "gear", "unknown", owned);
      continue;
    }
    const copies = take(carryOver, "gear", owned, worth(gearId));
    if (copies === 0) continue;
    carried.heroes.gear[gearId] = copies;
    addGear(state.gear, gearId, copies);
  }
}

/** A hero wears what it wore, as far as that came along and fits, and feels as it did. */
function settleIn(carryOver: CarryOver, cardId: number): void {
  const { state, config, guest, now } = carryOver;
  for (const side of SIDES) {
    const place = { cardId, side };
    const item = config.gear.find(({ id }) => id === wornAt(guest.gear, place));
    if (item?.slot === SLOT_OF_SIDE[side] && spareGear(state.gear, item.id) > 0) wear(state.gear, place, item.id);
  }
  const skinId = guest.skins.worn[cardId];
  if (skinId && state.skins.unlocked.includes(skinId)) state.skins.worn[cardId] ??= skinId;

  const care = guest.growth.care?.[cardId];
  if (!care) return;
  if (state.growth.care[cardId]) leave(carryOver, "needs", "occupied");
  else keep(carryOver, "needs");
  state.growth.care[cardId] ??= { ...care, minute: clamp(care.minute, 0, minuteOf(now)) };
}

/** The cards must have arrived first. Skins lead, so that a feat is not charged for one that came already. */
export function carryOverHeroes(carryOver: CarryOver): void {
  const { state, config } = carryOver;
  carrySkins(carryOver);
  carryGrowth(carryOver, "experience", maxExperience(config), EXPERIENCE_UNIT, config.carry.experienceValue);
  carryGrowth(carryOver, "affinity", config.growth.maxAffinity, 1, config.carry.affinityValue);
  carryGear(carryOver);
  for (const cardId of ownedCardIds(state.cards)) settleIn(carryOver, cardId);
}
