import type { Checks } from "../../kernel/checks.ts";
export const cardsChecks: Checks = {
  fixedFields: { cards: ["rarity"] },
};
