import * as z from "zod/mini";
import type { Draft } from "../../kernel/command.ts";
import type { Config } from "../../kernel/definition.ts";
import { refuse } from "../../kernel/refusal.ts";
import { count, integer, slug } from "../../kernel/schema.ts";
import { type Clock, countToday, type Daily, leftToday } from "../wallet/daily.ts";
import { transact } from "../wallet/wallet.ts";
import { homeRule } from "./at-home.ts";
import { byId, findWare, isOffered } from "./catalogue.ts";
import type { CraftingRecipe } from "./config.ts";
import { pay } from "./costs.ts";
import type { Item, Packed } from "./state.ts";
import { stow, takeItems, worthOf } from "./storage.ts";

export function sellableToday({ daily }: { daily: Daily }, clock: Clock): number {
  return leftToday(daily, "lootSale", clock.config.loadout.snsPerDay, clock);
}

function paySale(draft: Draft, amount: number, subject: string): void {
  if (amount > 0) countToday(draft, "lootSale", amount);
  transact(draft, amount, "lootSale", subject);
}

/** What a bag's salvage fetches within `limit`, and what is left of the bag. */
export function salvageSale(
  config: Config,
  bag: readonly Packed[],
  limit: number,
): { paid: number; capped: boolean; kept: Item[] } {
  const sale = { paid: 0, capped: false, kept: [] as Item[] };
  for (const { item } of bag) {
    const worth = byId(config.salvageItems, item.id) ? worthOf(config, item) : 0;
    sale.capped ||= sale.paid + worth > limit;
    if (worth > 0 && sale.paid + worth <= limit) sale.paid += worth;
    else sale.kept.push(item);
  }
  return sale;
}

export function openRecipes(config: Config): CraftingRecipe[] {
  return config.craftingRecipes.filter(({ retired, craftedItem }) => {
    const ware = findWare(config, craftedItem);
    return !retired && ware && isOffered(config, ware);
  });
}

const held = { key: count, count: integer(1, 1_000_000_000) };
/** The SNS that the screen showed. */
const shown = z.optional(count);

export const tradeRules = {
  /** Buys an item. */
  "loadout.buy": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.buy"), itemId: slug, price: shown }),
    run(draft, loadout, { itemId, price }) {
      const ware = findWare(draft.config, itemId);
      if (!ware?.price || !isOffered(draft.config, ware)) return refuse("not_supplied");
      stow(loadout, { id: itemId });
      return pay(draft, loadout, { workFee: ware.price, materials: [] }, itemId, price);
    },
  }),
  /** Crafts an item. */
  "loadout.craft": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.craft"), recipeId: slug, fee: shown }),
    run(draft, loadout, { recipeId, fee }) {
      const recipe = byId(openRecipes(draft.config), recipeId);
      if (!recipe) return refuse("not_supplied");
      const refusal = pay(draft, loadout, recipe, recipe.craftedItem, fee);
      stow(loadout, { id: recipe.craftedItem });
      return refusal;
    },
  }),
  /** Sells items. */
  "loadout.sell": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.sell"), ...held, pay: shown }),
    run(draft, loadout, command) {
      const item = takeItems(loadout, command.key, command.count);
      if (!item) return refuse("item_gone");
      const amount = worthOf(draft.config, item) * command.count;
      if (command.pay !== undefined && command.pay !== amount) return refuse("supply_price_changed");
      const left = sellableToday(draft.state, draft);
      if (amount > left) return refuse("sales_capped", { amount: left });
      paySale(draft, amount, item.id);
    },
  }),
  // The way to make room once the day's sales are used up.
  /** Throws items away. */
  "loadout.discard": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.discard"), ...held }),
    run: (_draft, loadout, command) =>
      takeItems(loadout, command.key, command.count) ? undefined : refuse("item_gone"),
  }),
  /** Empties the bag into the stash. `sell` sells its salvage, up to the day's cap. */
  "loadout.unpack": homeRule({
    schema: z.strictObject({ type: z.literal("loadout.unpack"), sell: z.boolean() }),
    overfills: true,
    run(draft, loadout, { sell }): undefined {
      const { paid, capped, kept } = salvageSale(
        draft.config,
        loadout.bag.splice(0),
        sell ? sellableToday(draft.state, draft) : 0,
      );
      for (const item of kept) stow(loadout, item);
      paySale(draft, paid, "bag");
      draft.events.push({ type: "loadout.unpacked", paid, capped: sell && capped });
    },
  }),
};
