// A finished battle as about 130 digits and lower-case letters, which no messenger reformats:
// format, side width, who started, outcome, ten cards, the moves, and a checksum.

import { ABILITIES, DECK_SIZE, RARITIES, rank, SIDES } from "../../engine/card.ts";
import { isLegal, outcomeFor, positionAfter } from "../../engine/position.ts";
import { hashText } from "../../kernel/hash.ts";
import { range } from "../../kernel/lists.ts";
import { type Refusal, refuse } from "../../kernel/refusal.ts";
import { OUTCOMES } from "../battle/state.ts";
import type { Fighter } from "../cards/catalogue.ts";
import { bareReplaySchema, type Finished, isPlayedOut } from "./replay.ts";

/** Links last for ever. They hold places in `OUTCOMES`, `RARITIES` and `ABILITIES`, so those may only grow at the end. */
const FORMAT = 1;
const RADIX = 36;
const CARD_ID_DIGITS = 3;
const MOVE_DIGITS = 2;
const CHECKSUM_DIGITS = 6;
/** The longest code of this format has 168. */
export const MAX_CODE_LENGTH = 400;

export type LinkFault = "tooLong" | "damaged" | "tooNew" | "impossible";

function digits(value: number, width = 1): string {
  return value.toString(RADIX).padStart(width, "0");
}

/** The checksum catches a link that was cut or mistyped. Anyone can compute it, so it proves nothing. */
export function withChecksum(body: string): string {
  return body + hashText(body).slice(0, CHECKSUM_DIGITS);
}

function writeCard({ cardId, rarity, ability, stats }: Fighter, sideWidth: number): string {
  return [
    digits(cardId, CARD_ID_DIGITS),
    digits(rank(rarity)),
    digits(ability ? ABILITIES.indexOf(ability.type) + 1 : 0),
    digits(ability?.value ?? 0),
    ...stats.map((side) => digits(side, sideWidth)),
  ].join("");
}

/** Holds the cards and the moves, and nothing of who played them or when. */
export function writeCode({ replay: { hands, first, moves }, outcome }: Finished): string {
  const cards = hands.flat();
  const sideWidth = digits(Math.max(...cards.flatMap(({ stats }) => stats))).length;
  return withChecksum(
    [
      ...[FORMAT, sideWidth, first, OUTCOMES.indexOf(outcome)].map((value) => digits(value)),
      ...cards.map((card) => writeCard(card, sideWidth)),
      ...moves.map(({ hand, cell }) => digits(hand) + digits(cell)),
    ].join(""),
  );
}

function readBody(body: string): Finished | Refusal<LinkFault> {
  let offset = 0;
  function take(width = 1): number {
    offset += width;
    return Number.parseInt(body.slice(offset - width, offset), RADIX);
  }
  if (take() !== FORMAT) return refuse("tooNew");
  const [sideWidth, first, outcome] = [take(), take(), OUTCOMES[take()]];
  function takeCard(): unknown {
    const [cardId, rarity, abilityNumber, value] = [take(CARD_ID_DIGITS), RARITIES[take()], take(), take()];
    const stats = SIDES.map(() => take(sideWidth));
    return {
      cardId,
      rarity,
      stats,
      ...(abilityNumber > 0 && { ability: { type: ABILITIES[abilityNumber - 1], value } }),
    };
  }
  const hands = range(2).map(() => range(DECK_SIZE).map(takeCard));
  const moves = range(Math.ceil((body.length - offset) / MOVE_DIGITS)).map(() => ({ hand: take(), cell: take() }));

  const replay = bareReplaySchema.safeParse({ hands, first, moves }).data;
  if (!replay || !outcome || !isLegal(replay)) return refuse("impossible");
  if (isPlayedOut(replay) && outcome !== outcomeFor(positionAfter(replay), 0)) return refuse("impossible");
  return { replay, outcome };
}

export function readCode(code: string): Finished | Refusal<LinkFault> {
  if (code.length > MAX_CODE_LENGTH) return refuse("tooLong");
  const body = code.slice(0, -CHECKSUM_DIGITS);
  return /^[0-9a-z]+$/.test(body) && withChecksum(body) === code ? readBody(body) : refuse("damaged");
}
