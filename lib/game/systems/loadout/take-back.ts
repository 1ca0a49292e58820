import type { Config } from "../../kernel/definition.ts";
import type { Slices } from "../../kernel/slice.ts";
import { MEDKIT } from "./catalogue.ts";
import { MAX_LEVEL, SLOTS } from "./config.ts";
import { type Item, levelOf, loadoutSlice } from "./state.ts";
import { countOf, defaultWorn, editLoadout, holdings, stow, takeItems } from "./storage.ts";

/**
 * Removes up to `count` copies, and says how many: loose ones from the lowest level up, then fitted and worn ones.
 * What was fitted in one goes to the stash. The default kit is only lent, and what is in the field is out of reach.
 */
export function takeBackItem(state: { modes: Slices }, config: Config, itemId: string, count: number): number {
  if (!loadoutSlice.read(state).worn) return 0;
  const loadout = editLoadout({ state, config });
  const { worn, deployed } = loadout;
  const isWanted = ({ id, issued }: Item): boolean => id === itemId && !issued;
  const holdsOne = (item: Item): boolean => isWanted(item) || (item.fitted ?? []).some(isWanted);
  const rank = ({ item }: { item: Item }): number => (isWanted(item) ? levelOf(item) : MAX_LEVEL + 1);
  function remainsOf(item: Item): Item[] {
    if (isWanted(item)) return item.fitted ?? [];
    const { fitted = [], ...bare } = item;
    return [fitted.length > 1 ? { ...bare, fitted: fitted.filter((piece) => !isWanted(piece)) } : bare];
  }

  const carried = deployed && itemId === MEDKIT ? deployed.medkits : 0;
  const wanted = carried > 0 ? Math.min(count, Math.max(countOf(loadout, itemId) - carried, 0)) : count;
  let left = wanted;
  const atHome = holdings(loadout).filter(({ item, inBag }) => holdsOne(item) && !(inBag && deployed));
  for (const held of atHome.sort((a, b) => rank(a) - rank(b))) {
    const copies = Math.min(held.count, left);
    if (copies === 0) break;
    takeItems(loadout, held.key, copies);
    for (const rest of remainsOf(held.item)) stow(loadout, rest, copies);
    left -= copies;
  }
  for (const slot of SLOTS) {
    const item = worn[slot];
    if (left === 0 || !item || !holdsOne(item) || deployed?.slots.includes(slot)) continue;
    left -= 1;
    if (!isWanted(item)) {
      [worn[slot]] = remainsOf(item);
      continue;
    }
    for (const piece of remainsOf(item)) stow(loadout, piece);
    if (slot === "mainWeapon") worn[slot] = defaultWorn(config)[slot];
    else delete worn[slot];
  }
  return wanted - left;
}
