import { describe, expect, test } from "vitest";
import { deckCode, readDeckCode } from "../../../lib/client/deck/code.ts";
import { fastRandom, shuffled } from "../../../lib/game/kernel/fast-random.ts";
import { damagedSlice } from "../../../lib/game/play/damaged-slice.ts";
import { applyTransfer } from "../../../lib/game/play/transfer.ts";
import { withSwaps } from "../../../lib/game/systems/deck/best.ts";
import { deckFor } from "../../../lib/game/systems/deck/by-format.ts";
import { repairDeck } from "../../../lib/game/systems/deck/repair.ts";
import { tallyDeck } from "../../../lib/game/systems/formats/costs.ts";
import { CLASSIC_FORMAT } from "../../../lib/game/systems/formats/offer.ts";
import { planFusion } from "../../../lib/game/systems/workshop/fusion.ts";
import { type Copies, context, playerWith, run } from "../../support/crafting.ts";
import { must } from "../../support/game.ts";

// A card costs its place in its faction, from 1 to 10.
const standard = { ...context.config.formats[0], costCap: 20, noTraitAllowance: 3, traitFrom: 3 };
const config = {
  ...context.config,
  formats: [standard, { ...standard, id: "far-off-2", alwaysOpen: false }],
  cardCosts: context.config.cards.map(({ id }) => ({ id, cost: ((id - 1) % 10) + 1 })),
};
const copies = (cardIds: number[]) => cardIds.map((cardId): Copies => [cardId, "bronze", 1]);
const PLAYER = playerWith(copies([2, 3, 4, 9, 10, 20]));
const send = (state: typeof PLAYER, command: object) => run(state, command, { config });
const withDeck = (format: string, cardIds: number[]) => ({
  ...PLAYER,
  modes: { decks: { byFormat: { [format]: cardIds } } },
});

describe("a deck by format", () => {
  test("starts from the one that it borrows, and changes no other", async () => {
    const placed = must(await send(PLAYER, { type: "deck.place", format: "standard", cardId: 9, slot: 0 }));
    expect(placed.events).toContainEqual({ type: "deck.changed", format: "standard", cardIds: [9, 11, 21, 31, 41] });
    const swaps = [{ leaves: 11, joins: 2 }];
    const { state } = must(await send(placed.state, { type: "deck.swap", format: "far-off-2", swaps }));
    expect(["classic", "standard", "far-off-2"].map((id) => deckFor(state, id))).toEqual([
      PLAYER.deck,
      [9, 11, 21, 31, 41],
      [9, 2, 21, 31, 41],
    ]);
  });

  test.each([undefined, "classic"])("is Classic's for the format %s, which has no cap", async (format) => {
    const cardIds = [9, 10, 20, 4, 3];
    const { state, events } = must(await send(PLAYER, { type: "deck.set", format, cardIds }));
    expect(state).toMatchObject({ deck: cardIds, modes: PLAYER.modes });
    expect(events.find(({ type }) => type === "deck.changed")).toStrictEqual({ type: "deck.changed", cardIds });
  });

  test.each([
    [{ type: "deck.set", cardIds: [9, 10, 1, 11, 21] }, "deck_over_cap", { cost: 22, cap: 20 }],
    [{ type: "deck.place", cardId: 9, slot: 4 }, "deck_over_cap", { cost: 31, cap: 23 }],
    [{ type: "deck.swap", swaps: [{ leaves: 21, joins: 2 }] }, "deck_over_cap", { cost: 24, cap: 23 }],
    [{ type: "deck.place", cardId: 50, slot: 0 }, "card_not_owned", { cardId: 50 }],
    [{ type: "deck.place", cardId: 2, slot: 0, format: "gone" }, "format_closed", { format: "gone" }],
  ])("refuses %j as %s", async (command, code, params) => {
    const player = withDeck("standard", [10, 20, 21, 31, 41]);
    expect(await send(player, { format: "standard", ...command })).toMatchObject({ code, params });
  });

  test("keeps its last copies from the workshop, unless its format is gone", () => {
    const fuse = (format: string) =>
      planFusion(withDeck(format, [2, 11, 21, 31, 41]), config, { rarity: "bronze", cardIds: [2, 3, 4] });
    expect(fuse("far-off-2")).toMatchObject({ code: "last_in_deck", params: { cardId: 2 } });
    expect(fuse("gone")).not.toHaveProperty("code");
  });

  test("gets a stand-in that keeps its trait and its cap after a take-back", () => {
    const goods = { sns: 0, cards: [{ cardId: 9, rarity: "bronze" as const, count: 1 }] };
    const transfer = { reason: "takeBack" as const, subject: "1", goods };
    const { state } = must(applyTransfer(withDeck("standard", [9, 1, 2, 31, 41]), transfer, { ...context, config }));
    expect(deckFor(state, "standard")).toEqual([10, 1, 2, 31, 41]);
  });

  test("is damaged if it holds a card twice", () => {
    expect(damagedSlice(withDeck("standard", [1, 1, 21, 31, 41]))).toBe("decks");
  });
});

describe("a repair", () => {
  const subsets = (ids: number[], size: number): number[][] =>
    size === 0
      ? [[]]
      : ids.flatMap((id, index) => subsets(ids.slice(index + 1), size - 1).map((rest) => [id, ...rest]));

  test("is as good as the best of all decks, by trait, then swaps, then cost", () => {
    const dice = fastRandom(1);
    const pool = config.cards.map(({ id }) => id).filter((id) => id <= 30);
    const swapCounts = new Set();
    for (let round = 0; round < 60; round++) {
      const drawn = shuffled(pool, dice);
      // Every other deck has a card that the player lacks.
      const [deck, owned] = [drawn.slice(0, 5), drawn.slice(round % 2, 10)];
      const { trait } = tallyDeck(config, standard, deck);
      const flaws = (cardIds: number[]) => {
        const tally = tallyDeck(config, standard, cardIds);
        if (!tally.fits || cardIds.some((id) => !owned.includes(id))) return Infinity;
        const swaps = cardIds.filter((id) => !deck.includes(id)).length;
        return (trait && tally.trait !== trait ? 10_000 : 0) + 100 * swaps - tally.cost;
      };
      const cards = owned.map((cardId) => ({ cardId, rarity: "bronze" as const, count: 1 }));
      const swaps = repairDeck({ cards }, config, standard, deck);
      swapCounts.add(swaps?.length);
      const best = Math.min(...subsets(owned, 5).map(flaws));
      if (best === Infinity) expect(swaps).toBeUndefined();
      else expect(flaws(withSwaps(deck, swaps))).toBe(best);
    }
    expect([...swapCounts]).toEqual(expect.arrayContaining([0, 1, 2, 3, undefined]));
  });

  test("without costs gives a missing card's slot to the strongest spare", () => {
    const swaps = repairDeck(playerWith(copies([2, 10])), config, CLASSIC_FORMAT, [1, 11, 999, 31, 41]);
    expect(swaps).toEqual([{ leaves: 999, joins: 10 }]);
  });
});

describe("a deck's code", () => {
  const cardIds = [110, 2, 21, 31, 41];
  const code = deckCode("far-off-2", cardIds);

  test.each([
    code,
    ` ${code.toLowerCase().replaceAll("-", " - ")}\n`,
    `https://sns-hero.example/deck?code=${code}&utm_source=chat`,
    `[12:01] Mina: my sns-deck ${code} beats yours 6-4`,
    `これ「${code.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))}」です`,
    code.replaceAll("-", "–\u200b"),
    `${code.replace("110", "109")} oops, I meant ${code}`,
  ])("is read from %j", (text) => {
    expect(readDeckCode(config, text)).toEqual({ format: config.formats[1], cardIds });
  });

  test.each([
    ["https://sns-hero.example/deck", { fault: "noCode" }],
    [code.slice(0, -2), { fault: "incomplete" }],
    [code.replace("21-31", "31-21"), { fault: "mistyped" }],
    [code.replace("FAR-OFF-2", "STANDARD"), { fault: "mistyped" }],
    [deckCode("elsewhere", cardIds), { fault: "unknownFormat", id: "elsewhere" }],
    [deckCode("classic", [1, 2, 3, 4, 9999]), { fault: "unknownCard", id: "9999" }],
    [deckCode("classic", [1, 2, 3, 4, 4]), { fault: "cardTwice" }],
  ])("%s names its fault", (text, fault) => {
    expect(readDeckCode(config, text)).toEqual(fault);
  });
});
