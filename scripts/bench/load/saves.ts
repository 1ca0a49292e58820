import { RARITIES, rank } from "../../../lib/game/engine/card.ts";
import type { Config, PlayerState } from "../../../lib/game/kernel/definition.ts";
import { sum } from "../../../lib/game/kernel/lists.ts";
import { MINUTE_MS } from "../../../lib/game/kernel/time.ts";
import { addCard } from "../../../lib/game/systems/collection/collection.ts";
import { SLOT_OF_SIDE } from "../../../lib/game/systems/gear/inventory.ts";
import type { GearState } from "../../../lib/game/systems/gear/state.ts";

/** The collection at its largest: every edition of every card, and every hero at the top level, cared for and dressed. */
export function veteranOf(younger: PlayerState, config: Config): PlayerState {
  const state = structuredClone(younger);
  const { cards, growth, gear, skins } = state;
  const minute = Math.floor(Date.now() / MINUTE_MS);
  const items = SLOT_OF_SIDE.map((slot) => config.gear.filter((item) => item.slot === slot));

  for (const { id, rarity } of config.cards) {
    const editions = rarity === "gold" ? RARITIES.slice(rank("gold")) : [rarity];
    for (const edition of editions) addCard(cards, id, edition, 1 + ((id * 37) % 90));
    growth.experience[id] = sum(config.growth.levelCosts);
    growth.affinity[id] = config.growth.maxAffinity;
    growth.care[id] = {
      hunger: (id * 7) % 101,
      happiness: (id * 11) % 101,
      fatigue: (id * 13) % 101,
      minute: minute - id * 17,
    };
    gear.worn[id] = items.map(
      (choices, side) => choices[(id >> side) % choices.length]?.id ?? null,
    ) as GearState["worn"][string];
  }
  for (const { id } of config.gear) gear.owned[id] = config.cards.length;
  skins.unlocked = config.skins.map(({ id }) => id);
  return state;
}
