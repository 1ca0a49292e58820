// A finished battle as digits and lower-case letters, which no messenger reformats:
// format, side width, who started, outcome, ten cards, the moves, and a checksum. That is link format 1, for Classic.
// Format 2 puts the ruleset before the cards, and after each card its printed numbers, its faction and its trait.

import { ABILITIES, DECK_SIZE, ELEMENTS, RARITIES, rank, SIDES, type Stats } from "../../engine/card.ts";
import { isLegal, outcomeFor, positionAfter } from "../../engine/position.ts";
import { type Ruleset, SPECIAL_RULES, TIE_BREAKS, TRAIT_EFFECTS } from "../../engine/ruleset.ts";
import { hashText } from "../../kernel/hash.ts";
import { range } from "../../kernel/lists.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { OUTCOMES } from "../battle/state.ts";
import type { Fighter } from "../cards/catalogue.ts";
import { bareReplaySchema, type Finished, isPlayedOut } from "./replay.ts";

// Links last for ever. They hold places in the lists that are imported here, so those may only grow at the end.
const PLAIN = 1;
const WITH_RULES = 2;
export const RADIX = 36;
const CARD_ID_DIGITS = 3;
const LETTER_DIGITS = 2;
const MOVE_DIGITS = 2;
const CHECKSUM_DIGITS = 6;
/** The longest code of format 1 has 168, and of format 2, 427. A challenge adds 7. */
export const MAX_CODE_LENGTH = 450;

/** How a card's printed numbers are given. */
const PRINTED = { none: 0, unchanged: 1, following: 2 };

export type LinkFault = "tooLong" | "damaged" | "tooNew" | "impossible";

export function digits(value: number, width = 1): string {
  return value.toString(RADIX).padStart(width, "0");
}

/** The checksum catches a link that was cut or mistyped. Anyone can compute it, so it proves nothing. */
export function withChecksum(body: string): string {
  return body + hashText(body).slice(0, CHECKSUM_DIGITS);
}

function writeList<Item>(items: readonly Item[], write: (item: Item) => string): string {
  return digits(items.length) + items.map(write).join("");
}

function writeSides(sides: Stats, width: number): string {
  return sides.map((side) => digits(side, width)).join("");
}

function writeCard({ cardId, rarity, ability, stats }: Fighter, sideWidth: number): string {
  return [
    digits(cardId, CARD_ID_DIGITS),
    digits(rank(rarity)),
    digits(ability ? ABILITIES.indexOf(ability.type) + 1 : 0),
    digits(ability?.value ?? 0),
    writeSides(stats, sideWidth),
  ].join("");
}

function writeDealing({ stats, printed, element, trait = [] }: Fighter, sideWidth: number): string {
  const isChanged = printed && String(printed) !== String(stats);
  return [
    isChanged ? PRINTED.following + writeSides(printed, sideWidth) : printed ? PRINTED.unchanged : PRINTED.none,
    digits(element ? ELEMENTS.indexOf(element) + 1 : 0),
    writeList(trait, ({ effect, amount }) => digits(TRAIT_EFFECTS.indexOf(effect)) + digits(amount)),
  ].join("");
}

/** Practice can set up cards with traits and no ruleset, which reads as an id of no letters. */
function writeRuleset(ruleset: Ruleset | undefined): string {
  if (!ruleset) return digits(0);
  return [
    writeList([...ruleset.formatId], (letter) => digits(letter.charCodeAt(0), LETTER_DIGITS)),
    writeList(ruleset.special, (rule) => digits(SPECIAL_RULES.indexOf(rule))),
    writeList(ruleset.tiles, ({ cell, element }) => digits(cell) + digits(ELEMENTS.indexOf(element))),
    digits(TIE_BREAKS.indexOf(ruleset.tieBreak)),
  ].join("");
}

/** Holds the rules, the cards and the moves, and nothing of who played them or when. */
export function writeBody({ replay: { hands, first, moves, ruleset }, outcome }: Finished): string {
  const cards = hands.flat();
  const hasRules = ruleset || cards.some(({ printed, element, trait }) => printed || element || trait?.length);
  const sideWidth = digits(Math.max(...cards.flatMap(({ stats, printed = [] }) => [...stats, ...printed]))).length;
  return [
    ...[hasRules ? WITH_RULES : PLAIN, sideWidth, first, OUTCOMES.indexOf(outcome)].map((value) => digits(value)),
    hasRules ? writeRuleset(ruleset) : "",
    ...cards.map((card) => writeCard(card, sideWidth) + (hasRules ? writeDealing(card, sideWidth) : "")),
    ...moves.map(({ hand, cell }) => digits(hand) + digits(cell)),
  ].join("");
}

export function writeCode(battle: Finished): string {
  return withChecksum(writeBody(battle));
}

export function readBody(body: string): Finished | Refusal<LinkFault> {
  let offset = 0;
  function take(width = 1): number {
    offset += width;
    return Number.parseInt(body.slice(offset - width, offset), RADIX);
  }
  const takeList = <Item>(takeItem: () => Item): Item[] => range(take() || 0).map(takeItem);

  const format = take();
  if (format !== PLAIN && format !== WITH_RULES) return refuse("tooNew");
  const [sideWidth, first, outcome] = [take(), take(), OUTCOMES[take()]];
  const takeSides = (): number[] => SIDES.map(() => take(sideWidth));
  function takeRuleset(): object | undefined {
    const formatId = String.fromCharCode(...takeList(() => take(LETTER_DIGITS)));
    if (!formatId) return undefined;
    const special = takeList(() => SPECIAL_RULES[take()]);
    const tiles = takeList(() => ({ cell: take(), element: ELEMENTS[take()] }));
    return { formatId, special, tiles, tieBreak: TIE_BREAKS[take()] };
  }
  function takeDealing(stats: number[]): object {
    const given = take();
    const printed = given === PRINTED.following ? takeSides() : given === PRINTED.unchanged && stats;
    const element = ELEMENTS[take() - 1];
    const trait = takeList(() => ({ effect: TRAIT_EFFECTS[take()], amount: take() }));
    return { ...(printed && { printed }), ...(element && { element }), ...(trait.length > 0 && { trait }) };
  }
  function takeCard(): unknown {
    const [cardId, rarity, abilityNumber, value] = [take(CARD_ID_DIGITS), RARITIES[take()], take(), take()];
    const stats = takeSides();
    return {
      cardId,
      rarity,
      stats,
      ...(abilityNumber > 0 && { ability: { type: ABILITIES[abilityNumber - 1], value } }),
      ...(format === WITH_RULES && takeDealing(stats)),
    };
  }
  const ruleset = format === WITH_RULES && takeRuleset();
  const hands = range(2).map(() => range(DECK_SIZE).map(takeCard));
  const moves = range(Math.ceil((body.length - offset) / MOVE_DIGITS)).map(() => ({ hand: take(), cell: take() }));

  const replay = bareReplaySchema.safeParse({ hands, first, moves, ...(ruleset && { ruleset }) }).data;
  if (!replay || !outcome || !isLegal(replay)) return refuse("impossible");
  if (isPlayedOut(replay) && outcome !== outcomeFor(positionAfter(replay), 0)) return refuse("impossible");
  // A faction or a mark that does not exist was read as none, and so is not written back.
  if (format === WITH_RULES && writeBody({ replay, outcome }) !== body) return refuse("impossible");
  return { replay, outcome };
}

/** Undoes what a chat can do to a whole code: capitals, a wrapped line, and punctuation or tracking after it. */
export function tidyCode(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/[^0-9a-z].*/, "");
}

export function withoutChecksum(code: string): string | Refusal<LinkFault> {
  if (code.length > MAX_CODE_LENGTH) return refuse("tooLong");
  const body = code.slice(0, -CHECKSUM_DIGITS);
  return /^[0-9a-z]+$/.test(body) && withChecksum(body) === code ? body : refuse("damaged");
}

export function readCode(code: string): Finished | Refusal<LinkFault> {
  const body = withoutChecksum(code);
  return isRefusal(body) ? body : readBody(body);
}
