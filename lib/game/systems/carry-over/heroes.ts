import { SIDES } from "../../engine/card.ts";
import { clamp } from "../../kernel/lists.ts";
import { ownedCardIds } from "../collection/collection.ts";
import { addGear, SLOT_OF_SIDE, spareCopies, wear, wornAt } from "../gear/inventory.ts";
import { minuteOf } from "../growth/clock.ts";
import { maxExperience } from "../growth/experience.ts";
import { type Carry, keep, leave, payToOpen, take, takeWhole } from "./allowance.ts";
import { featsWorth, gearWorth, skinWorth } from "./worth.ts";

const EXPERIENCE_UNIT = 100;

function carrySkins(carry: Carry): void {
  const { state, config, guest, carried } = carry;
  for (const skinId of new Set(guest.skins.unlocked)) {
    const skin = config.skins.find(({ id }) => id === skinId);
    if (!skin) leave(carry, "skins", "unknown");
    else if (state.skins.unlocked.includes(skinId)) leave(carry, "skins", "occupied");
    else if (skin.requirement?.feat === "seasonPrize") leave(carry, "skins", "rank");
    else if (takeWhole(carry, "skins", skinWorth(config, skin)))
      for (const skinIds of [state.skins.unlocked, carried.heroes.skins]) skinIds.push(skinId);
  }
}

/** Adds to what the account's heroes have gained by themselves. It is priced by each `unit` begun. */
function carryGrowth(carry: Carry, part: "experience" | "affinity", most: number, unit: number, price: number): void {
  const { state, config, guest, carried } = carry;
  const owned = new Set([...ownedCardIds(state.cards)].map(String));
  for (const [cardId, claimed] of Object.entries(guest.growth[part])) {
    const gained = Math.min(claimed, most);
    if (!owned.has(cardId)) {
      leave(carry, part, "needsCard", gained);
      continue;
    }
    const own = state.growth[part][cardId] ?? 0;
    const wanted = clamp(most - own, 0, gained);
    leave(carry, part, "occupied", gained - wanted);
    const growth = { ...state.growth, [part]: { [cardId]: own + wanted } };
    if (!payToOpen(carry, part, wanted, featsWorth(config, state, { growth }))) continue;
    const taken = take(carry, part, wanted, price, unit);
    if (taken === 0) continue;
    carried.heroes[part][cardId] = taken;
    state.growth[part][cardId] = own + taken;
  }
}

function carryGear(carry: Carry): void {
  const { state, config, guest, carried } = carry;
  const worth = (gearId: string): number => gearWorth(config, gearId);
  for (const [gearId, owned] of Object.entries(guest.gear.owned).sort(([a], [b]) => worth(b) - worth(a))) {
    if (worth(gearId) === 0) {
      leave(carry, "gear", "unknown", owned);
      continue;
    }
    const copies = take(carry, "gear", owned, worth(gearId));
    if (copies === 0) continue;
    carried.heroes.gear[gearId] = copies;
    addGear(state.gear, gearId, copies);
  }
}

/** A hero wears what it wore, as far as that came along and fits, and feels as it did. */
function settleIn(carry: Carry, cardId: number): void {
  const { state, config, guest, now } = carry;
  for (const side of SIDES) {
    const place = { cardId, side };
    const item = config.gear.find(({ id }) => id === wornAt(guest.gear, place));
    if (item?.slot === SLOT_OF_SIDE[side] && spareCopies(state.gear, item.id) > 0) wear(state.gear, place, item.id);
  }
  const skinId = guest.skins.worn[cardId];
  if (skinId && state.skins.unlocked.includes(skinId)) state.skins.worn[cardId] ??= skinId;

  const care = guest.growth.care?.[cardId];
  if (!care) return;
  if (state.growth.care[cardId]) leave(carry, "needs", "occupied");
  else keep(carry, "needs");
  state.growth.care[cardId] ??= { ...care, minute: clamp(care.minute, 0, minuteOf(now)) };
}

/** The cards must have arrived first. Skins lead, so that a feat is not charged for one that came already. */
export function carryHeroes(carry: Carry): void {
  const { state, config } = carry;
  carrySkins(carry);
  carryGrowth(carry, "experience", maxExperience(config), EXPERIENCE_UNIT, config.carry.experienceValue);
  carryGrowth(carry, "affinity", config.growth.maxAffinity, 1, config.carry.affinityValue);
  carryGear(carry);
  for (const cardId of ownedCardIds(state.cards)) settleIn(carry, cardId);
}
