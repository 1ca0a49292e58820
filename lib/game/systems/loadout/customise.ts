import * as z from "zod/mini";
import type { Draft } from "../../kernel/command.ts";
import type { Config } from "../../kernel/definition.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { count, slug } from "../../kernel/schema.ts";
import { homeRule } from "./at-home.ts";
import { byId, findWare, isSlotOn } from "./catalogue.ts";
import { type KitSlot, MAX_FITTED, SLOTS } from "./config.ts";
import { pay, times } from "./costs.ts";
import { type Item, type KitPiece, type Loadout, levelOf } from "./state.ts";
import { stow, takeItems } from "./storage.ts";

export function socketsOf(config: Config, host: Item): number {
  const ware = findWare(config, host.id);
  return ware && "sockets" in ware ? ware.sockets : 0;
}

/** A piece that this config does not know takes up a socket until it is taken out. */
export function modulesIn(config: Config, host: Item): KitPiece[] {
  return (host.fitted ?? []).filter(({ id }) => !byId(config.weaponParts, id));
}

/** Whether the part or module is made for this kind of item. */
export function suits(config: Config, pieceId: string, host: Item): boolean {
  const [piece, ware] = [findWare(config, pieceId), findWare(config, host.id)];
  if (piece?.list === "itemModules") return piece.moduleFor === ware?.list;
  return (
    piece?.list === "weaponParts" && ware?.list === "weapons" && Object.values(ware.classTags).includes(piece.fitsTag)
  );
}

function unfit(loadout: Loadout, host: Item, piece: KitPiece): void {
  host.fitted = host.fitted?.filter((other) => other !== piece);
  if (host.fitted?.length === 0) delete host.fitted;
  stow(loadout, piece);
}

/** The item in the slot. Naming it keeps a stale tab from spending on whatever is there now. */
const target = { slot: z.enum(SLOTS), itemId: slug };
const shownFee = { fee: z.optional(count) };

function wornRule<Schema extends z.ZodMiniType<{ slot: KitSlot; itemId: string }>>(
  schema: Schema,
  run: (draft: Draft, loadout: Loadout, host: Item, command: z.infer<Schema>) => Refusal | undefined,
): ReturnType<typeof homeRule<Schema>> {
  return homeRule({
    schema,
    feature: "customisation",
    run(draft, loadout, command) {
      if (!isSlotOn(draft.config, command.slot)) return refuse("feature_off");
      const host = loadout.worn[command.slot];
      return host?.id === command.itemId ? run(draft, loadout, host, command) : refuse("item_gone");
    },
  });
}

export const customiseRules = {
  // A part pushes out the one in its place. A module needs a free socket.
  /** Fits a part or module to a worn item. */
  "loadout.fit": wornRule(
    z.strictObject({ type: z.literal("loadout.fit"), ...target, key: count }),
    ({ config }, loadout, host, { key }) => {
      const piece = takeItems(loadout, key);
      if (!piece) return refuse("item_gone");
      if (!suits(config, piece.id, host)) return refuse("item_does_not_fit");
      if (byId(host.fitted ?? [], piece.id)) return refuse("already_fitted");
      const place = byId(config.weaponParts, piece.id)?.partSlot;
      if (!place && modulesIn(config, host).length >= socketsOf(config, host)) return refuse("no_free_socket");
      const old = place && host.fitted?.find(({ id }) => byId(config.weaponParts, id)?.partSlot === place);
      if (old) unfit(loadout, host, old);
      if ((host.fitted?.length ?? 0) >= MAX_FITTED) return refuse("no_free_socket");
      host.fitted = [...(host.fitted ?? []), piece];
    },
  ),
  /** Removes a part or module. */
  "loadout.unfit": wornRule(
    z.strictObject({ type: z.literal("loadout.unfit"), ...target, pieceId: slug }),
    (_draft, loadout, host, { pieceId }) => {
      const piece = byId(host.fitted ?? [], pieceId);
      if (!piece) return refuse("item_gone");
      unfit(loadout, host, piece);
    },
  ),
  /** Raises a worn item's level. */
  "loadout.levelUp": wornRule(
    z.strictObject({ type: z.literal("loadout.levelUp"), ...target, ...shownFee }),
    (draft, loadout, host, { fee }) => {
      const { maxItemLevel, itemLevelCost } = draft.config.loadout;
      const level = levelOf(host);
      if (level >= maxItemLevel) return refuse("at_top_level");
      host.level = level + 1;
      return pay(draft, loadout, times(itemLevelCost, level), host.id, fee);
    },
  ),
  /** Raises a fitted module's level. */
  "loadout.upgradeModule": wornRule(
    z.strictObject({ type: z.literal("loadout.upgradeModule"), ...target, pieceId: slug, ...shownFee }),
    (draft, loadout, host, { pieceId, fee }) => {
      const { maxModuleLevel, moduleUpgradeCost } = draft.config.loadout;
      const piece = byId(draft.config.itemModules, pieceId) && byId(host.fitted ?? [], pieceId);
      if (!piece) return refuse("item_gone");
      const level = levelOf(piece);
      if (level >= maxModuleLevel) return refuse("at_top_level");
      piece.level = level + 1;
      return pay(draft, loadout, times(moduleUpgradeCost, level), pieceId, fee);
    },
  ),
  // An item at the top level takes a mod tag for each of its sockets.
  /** Adds a mod tag to a top-level item. */
  "loadout.addModTag": wornRule(
    z.strictObject({ type: z.literal("loadout.addModTag"), ...target, tagId: slug, ...shownFee }),
    (draft, loadout, host, { tagId, fee }) => {
      const { config } = draft;
      const [tag, tags] = [byId(config.itemTags, tagId), host.modTags ?? []];
      if (tag?.tagKind !== "modTag" || tag.retired) return refuse("invalid_tag");
      const level = config.loadout.maxItemLevel;
      if (levelOf(host) < level) return refuse("below_top_level", { level });
      if (tags.includes(tagId)) return refuse("already_fitted");
      if (tags.length >= socketsOf(config, host)) return refuse("no_free_socket");
      host.modTags = [...tags, tagId];
      return pay(draft, loadout, config.loadout.modTagCost, host.id, fee);
    },
  ),
};
