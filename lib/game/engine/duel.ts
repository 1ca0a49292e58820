// One card against one neighbour. The engine, the solver and the screens' explanations all ask here.
import { oppositeSide, type Piece } from "./board.ts";
import { type AbilityType, mapSides, type Side } from "./card.ts";
import { fallenAce } from "./rules/fallen-ace.ts";
import { plus } from "./rules/plus.ts";
import { same } from "./rules/same.ts";
import type { SpecialRule } from "./rules/special-rule.ts";
import { tileBonus } from "./rules/tiles.ts";
import { traitAmount, traitBonus } from "./rules/traits.ts";
import { CLASSIC, type Ruleset, SPECIAL_RULES, type SpecialRuleName } from "./ruleset.ts";

export type AttackKind = "direct" | "combo";

const SPECIAL: Record<SpecialRuleName, SpecialRule> = { same, plus, fallenAce };
export const MATCHING_RULES = SPECIAL_RULES.filter((name) => SPECIAL[name].match);
export const UPSETTING_RULES = SPECIAL_RULES.filter((name) => SPECIAL[name].alsoBeats);

export function has({ ability, trait }: Piece, power: AbilityType | SpecialRuleName): boolean {
  return ability?.type === power || Boolean(trait?.some(({ effect }) => effect === power));
}

/** A card attacks with the battle's special rules, and with any that its trait gives it. */
export function playsWith(piece: Piece, rule: SpecialRuleName, { special }: Ruleset): boolean {
  return special.includes(rule) || has(piece, rule);
}

export function printedSide({ printed, stats }: Piece, side: Side): number {
  return (printed ?? stats)[side];
}

/** What a card gains on every side by being placed on this square. */
export function squareBonus(piece: Piece, cell: number, { tiles }: Ruleset): number {
  return traitBonus(piece, cell) + tileBonus(piece, cell, tiles);
}

/** With `amount` more on every side. Outside Classic it remembers its printed numbers. */
export function raised<P extends Piece>(piece: P, amount: number, ruleset: Ruleset): P {
  if (amount === 0) return piece;
  const stats = mapSides(piece.stats, (value) => value + amount);
  return { ...piece, ...(ruleset !== CLASSIC && { printed: piece.printed ?? piece.stats }), stats };
}

export function attackWith(attacker: Piece, side: Side, attack: AttackKind): number {
  return attacker.stats[side] + (attack === "direct" ? traitAmount(attacker, "attack") : 0);
}

/** What a defender adds to each side against this attacker. */
export function protectionOf(defender: Piece, attacker: Piece): number {
  const shield = defender.ability?.type === "SHIELD" && !has(attacker, "PIERCE") ? defender.ability.value : 0;
  return shield + traitAmount(defender, "defence");
}

/** The number that `attacker` has to exceed, coming from its own `side`. */
export function defenceAgainst(attacker: Piece, side: Side, defender: Piece): number {
  return defender.stats[oppositeSide(side)] + protectionOf(defender, attacker);
}

/** Only a matching rule gets past this. */
export function isBlocked(attacker: Piece, defender: Piece, attack: AttackKind): boolean {
  return attack === "direct" ? has(defender, "WALL") && !has(attacker, "PIERCE") : has(defender, "IMMUNITY");
}

/** The special rule by which this side wins whatever the numbers add up to. */
export function upsetBy(attacker: Piece, side: Side, defender: Piece, ruleset: Ruleset): SpecialRuleName | undefined {
  const [own, facing] = [printedSide(attacker, side), printedSide(defender, oppositeSide(side))];
  return UPSETTING_RULES.find((name) => SPECIAL[name].alsoBeats?.(own, facing) && playsWith(attacker, name, ruleset));
}

/** The mark that a matching rule gives this neighbour, or 0. */
export function markOf(rule: SpecialRuleName, attacker: Piece, side: Side, neighbour: Piece): number {
  return SPECIAL[rule].match?.(printedSide(attacker, side), printedSide(neighbour, oppositeSide(side))) ?? 0;
}
