import type { Config } from "../../kernel/definition.ts";
import { sum } from "../../kernel/lists.ts";
import { findWare } from "./catalogue.ts";
import type { Modifier } from "./config.ts";
import { type Item, type KitPiece, levelOf } from "./state.ts";

/** Adds first, then multiplies, and rounds down once, so that the order of the modifiers does not matter. */
export function modified(base: number, statId: string, modifiers: readonly Modifier[]): number {
  const amounts = (operation: Modifier["statOperation"]): number[] =>
    modifiers
      .filter((modifier) => modifier.statId === statId && modifier.statOperation === operation)
      .map(({ statAmount }) => statAmount);
  const percents = amounts("multiplyPercent");
  const product = percents.reduce(
    (total, percent) => total * BigInt(percent),
    BigInt(base + sum(amounts("addAmount"))),
  );
  return Number(product / BigInt(100) ** BigInt(percents.length));
}

/** A drawback stays as it is. */
function strengthened(modifier: Modifier, extraPercent: number): Modifier {
  const gain = Math.max(modifier.statAmount - (modifier.statOperation === "multiplyPercent" ? 100 : 0), 0);
  return { ...modifier, statAmount: modifier.statAmount + Math.floor((gain * extraPercent) / 100) };
}

/** What a piece or an item gives by itself, at its level. `host` is the item that a module sits in. */
export function ownModifiers(config: Config, piece: KitPiece, host?: Item): Modifier[] {
  const { percentPerItemLevel, percentPerModuleLevel, modTagPercent } = config.loadout;
  const ware = findWare(config, piece.id);
  const levels = levelOf(piece) - 1;
  if (ware?.list === "weapons" && levels > 0)
    return [{ statId: "damage", statOperation: "multiplyPercent", statAmount: 100 + levels * percentPerItemLevel }];
  if (!ware || !("modifiers" in ware)) return [];
  const extra =
    ware.list === "itemModules"
      ? levels * percentPerModuleLevel + (host?.modTags?.includes(ware.modTag) ? modTagPercent : 0)
      : levels * percentPerItemLevel;
  return ware.modifiers.map((modifier) => strengthened(modifier, extra));
}

/** With those of its parts and modules. */
export function modifiersOf(config: Config, item: Item): Modifier[] {
  return [item, ...(item.fitted ?? [])].flatMap((piece) => ownModifiers(config, piece, item));
}
