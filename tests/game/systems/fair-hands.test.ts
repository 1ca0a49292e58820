import { expect, test } from "vitest";
import { range } from "../../../lib/game/kernel/lists.ts";
import { createRandom } from "../../../lib/game/kernel/random.ts";
import { tallyDeck } from "../../../lib/game/systems/formats/costs.ts";
import { printedHand } from "../../../lib/game/systems/formats/deal.ts";
import { dealFairHands } from "../../../lib/game/systems/formats/fair-hands.ts";
import { findFormat, listedFormats } from "../../../lib/game/systems/formats/offer.ts";
import { configWith, must } from "../../support/game.ts";

const config = configWith(({ cards }) => {
  for (const card of cards) Object.assign(card, { retired: card.id % 3 === 0, limited: card.id % 3 === 1 });
});
const tight = { ...must(findFormat(config, "standard")), id: "tight", costCap: 9, noTraitAllowance: 0 };

const watery = { ...tight, id: "watery", costCap: 40, requiredTrait: "water" as const };

test.each([...listedFormats(config), tight, watery])("dealt hands in $id are equal, legal and varied", (format) => {
  const deals = range(30).map((seed) => {
    const [one, other] = dealFairHands(config, format, createRandom(`${seed}`)("hands"));
    const cardIds = one.map(({ cardId }) => cardId);
    expect(new Set(cardIds).size).toBe(5);
    expect(cardIds.map((id) => id % 3)).toEqual([2, 2, 2, 2, 2]);
    expect(tallyDeck(config, format, cardIds).fits).toBe(true);
    expect([one, other]).toEqual([printedHand(config, format, cardIds), one]);
    return cardIds.join();
  });
  expect(new Set(deals).size).toBeGreaterThan(25);
});
