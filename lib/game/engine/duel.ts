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
const UPSETTING_RULES = SPECIAL_RULES.filter((name) => SPECIAL[name].alsoBeats);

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

/** The number that `attacker` has to exceed, coming from its own `side`. */
export function defenceAgainst(attacker: Piece, side: Side, defender: Piece): number {
  const shield = defender.ability?.type === "SHIELD" && !has(attacker, "PIERCE") ? defender.ability.value : 0;
  return defender.stats[oppositeSide(side)] + shield + traitAmount(defender, "defence");
}

/** The special rule by which this side wins whatever the numbers add up to. */
export function upsetBy(attacker: Piece, side: Side, defender: Piece, ruleset: Ruleset): SpecialRuleName | undefined {
  const [own, facing] = [printedSide(attacker, side), printedSide(defender, oppositeSide(side))];
  return UPSETTING_RULES.find((name) => SPECIAL[name].alsoBeats?.(own, facing) && playsWith(attacker, name, ruleset));
}

/** How far an attack exceeds the defence: it wins above 0. It is infinite where no bonus could change that. */
export function marginOf(attacker: Piece, side: Side, defender: Piece, attack: AttackKind, ruleset: Ruleset): number {
  if (attack === "direct" ? has(defender, "WALL") && !has(attacker, "PIERCE") : has(defender, "IMMUNITY"))
    return -Infinity;
  if (upsetBy(attacker, side, defender, ruleset)) return Infinity;
  return attackWith(attacker, side, attack) - defenceAgainst(attacker, side, defender);
}

/** The mark that a matching rule gives this neighbour, or 0. */
export function markOf(rule: SpecialRuleName, attacker: Piece, side: Side, neighbour: Piece): number {
  return SPECIAL[rule].match?.(printedSide(attacker, side), printedSide(neighbour, oppositeSide(side))) ?? 0;
}
