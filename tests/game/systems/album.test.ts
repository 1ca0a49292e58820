import { expect, test } from "vitest";
import { sum } from "../../../lib/game/kernel/lists.ts";
import { type AlbumQuery, albumOf, browse, WHOLE_ALBUM } from "../../../lib/game/systems/album/album.ts";
import { findCard, poolOf } from "../../../lib/game/systems/cards/catalogue.ts";
import { packSources } from "../../../lib/game/systems/shop/sources.ts";
import { fusionSources } from "../../../lib/game/systems/workshop/sources.ts";
import { context, playerWith } from "../../support/crafting.ts";
import { configWith, must, NOW } from "../../support/game.ts";

const { config } = context;
const PLAYER = playerWith([
  [9, "diamond", 1],
  [2, "bronze", 3],
]);
const found = (query: Partial<AlbumQuery>) =>
  browse(albumOf(PLAYER, config), { ...WHOLE_ALBUM, ...query }, "en").map(({ card }) => card.id);

test.each([
  "KRAKEN",
  " kra ken ",
  "Ｋｒａｋｅｎ",
  "kráken",
  "クラーケン",
  "くらーけん",
  "ｸﾗｰｹﾝ",
  "크라켄",
  "크라ㅋ",
  "克拉肯",
  "#09",
  "９",
])("%s finds Kraken", (search) => {
  expect(found({ search })).toEqual([9]);
});

test("a search ignores the dot in a name, joins half-width voicing marks, and is never a pattern", () => {
  expect(["ですないとあるとぅす", "ﾎﾟｾｲﾄﾞﾝ", "k.+n"].map((search) => found({ search }))).toEqual([[60], [10], []]);
});

test("filters combine, and orders put the greatest first", () => {
  expect(found({ faction: "water", holding: "owned", order: "copies" })).toEqual([2, 1, 9]);
  expect(found({ faction: "water", holding: "missing", rarity: "gold" })).toEqual([10]);
  expect(found({ rarity: "diamond", ability: "COUNTER" })).toEqual([9]);
  expect(found({ faction: "water", holding: "owned", order: "power" })).toEqual([9, 2, 1]);
  expect(found({ faction: "water", holding: "owned", order: "name" })).toEqual([1, 9, 2]);
});

test("a retired card is listed only for its owners, and comes from nowhere", () => {
  const edited = configWith((draft) => {
    for (const cardId of [9, 29]) must(findCard(draft, cardId)).retired = true;
  });
  const listed = albumOf(PLAYER, edited).map(({ card }) => card.id);
  expect([listed.length, listed.includes(9), listed.includes(29)]).toEqual([109, true, false]);
  expect([...packSources(edited, 29, NOW), ...fusionSources(edited, 29)]).toEqual([]);
});

test("a card's sources carry the effective chance and the banner that features it", () => {
  const inHeroPack = (cardId: number) => must(packSources(config, cardId, NOW).find(({ pack }) => pack.id === "hero"));
  const golds = poolOf(config, "gold");
  // Gold or better comes once in a pity cycle, and a featured card takes a quarter of those.
  const cycle = (1 - 0.9848 ** 30) / 0.0152;
  expect(sum(golds.map(({ id }) => inHeroPack(id).chance))).toBeCloseTo(1 / cycle, 10);
  expect(inHeroPack(10).chance).toBeCloseTo(0.25 / cycle, 10);
  expect([inHeroPack(10).banner, inHeroPack(9).banner]).toEqual([config.banners[0], undefined]);
  expect([fusionSources(config, 10), fusionSources(config, 2)]).toEqual([
    [{ rarity: "silver", chance: 1 / golds.length }],
    [],
  ]);
});
