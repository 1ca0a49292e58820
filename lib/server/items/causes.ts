import type { ItemReason } from "../../contract/items.ts";
import type { EventOf, GameEvent } from "../../game/kernel/definition.ts";
import { eventsOf } from "../../game/kernel/select-events.ts";
import type { Command } from "../../game/play/commands.ts";
import { type ItemKey, itemKey } from "./holdings.ts";

export interface Cause {
  reason: ItemReason;
  subject: string;
}

function cause(reason: ItemReason, subject = ""): Cause {
  return { reason, subject };
}

function operationCause({ operationId, choice, ending }: EventOf<"operation.settled">): Cause {
  return cause("operation", `${operationId}:${choice.regionId}:${ending}`);
}

function commandCause(command?: Command): Cause | undefined {
  switch (command?.type) {
    case "shop.pull":
      return cause("pull", command.packId);
    case "gear.pull":
      return cause("gearPack");
    case "skins.unlock":
      return cause("skin", command.skinId);
    case "workshop.dismantle":
      return cause("dismantle");
    case "carry.guest":
      return cause("carry");
    case "loadout.buy":
      return cause("supplies", command.itemId);
    case "loadout.craft":
      return cause("crafting", command.recipeId);
    case "loadout.levelUp":
    case "loadout.addModTag":
      return cause("upgrade", command.itemId);
    case "loadout.upgradeModule":
      return cause("upgrade", command.pieceId);
    case "loadout.sell":
    case "loadout.unpack":
      return cause("lootSale");
    case "loadout.discard":
      return cause("discard");
    default:
      return undefined;
  }
}

/** Why a save changed the holdings. What is not named here still gets its entries, as `other`. */
export function causeOf(events: GameEvent[], command?: Command): Cause {
  const [[fusion], [operation]] = [eventsOf(events, "cards.fused"), eventsOf(events, "operation.settled")];
  if (fusion) return cause("fusion", `${fusion.from.cardIds.join("+")}=${fusion.cardId}`);
  return operation ? operationCause(operation) : (commandCause(command) ?? cause("other", command?.type));
}

function awardedKey(event: EventOf<`${"card" | "gear" | "skin" | "item"}.awarded`>): ItemKey {
  if (event.type === "card.awarded") return itemKey("card", event.cardId, event.rarity);
  if (event.type === "gear.awarded") return itemKey("gear", event.gearId);
  return event.type === "skin.awarded" ? itemKey("skin", event.skinId) : itemKey("item", event.itemId);
}

/** The copies whose gain an event tells of. They have their own cause, and a loss in the same save hides none. */
export function toldGains(events: GameEvent[]): [ItemKey, Cause, number][] {
  return events.flatMap((event): [ItemKey, Cause, number][] => {
    switch (event.type) {
      case "card.awarded":
      case "gear.awarded":
      case "skin.awarded":
      case "item.awarded":
        return [[awardedKey(event), cause(event.reason ?? "other", event.subject), event.count ?? 1]];
      case "operation.settled": {
        const isHome = event.ending === "extracted" || event.ending === "recalled";
        return isHome ? event.finds.map((itemId) => [itemKey("item", itemId), operationCause(event), 1]) : [];
      }
      default:
        return [];
    }
  });
}
