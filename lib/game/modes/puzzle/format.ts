import type { Config } from "../../kernel/definition.ts";
import { hashJson } from "../../kernel/hash.ts";
import { formatNamedBy } from "../../systems/battle/encounter.ts";
import { findCard } from "../../systems/cards/catalogue.ts";
import type { Format } from "../../systems/formats/config.ts";
import { type FormatBook, traitsIn } from "../../systems/formats/costs.ts";
import { CLASSIC_ID } from "../../systems/formats/ids.ts";
import { POOL } from "./pool.ts";

/** All of the config that decides a puzzle outside Classic. Hands are random, so costs play no part. */
export interface PuzzleFormat extends FormatBook {
  format: Format;
  /** Differs whenever the puzzle may. */
  key: string;
}

/** None for Classic, whose puzzles owe nothing to the config. */
export function puzzleFormatOf(config: Config): PuzzleFormat | undefined {
  const format = formatNamedBy(config, config.puzzle);
  if (format.id === CLASSIC_ID) return undefined;
  const cards = POOL.flatMap(({ cardId, stats }) => {
    const card = findCard(config, cardId);
    return card ? { ...card, stats } : [];
  });
  const traits = traitsIn(config, format);
  const deciding = [
    [format.id, format.special, format.tiles, format.tieBreak, format.traitFrom],
    traits.map(({ element, effects }) => [
      element,
      effects.map(({ effect, amount, holder }) => [effect, amount, holder]),
    ]),
    cards.map(({ element, level }) => [element, level]),
  ];
  return { format, cards, traits, cardCosts: [], key: hashJson(deciding).slice(0, 12) };
}
