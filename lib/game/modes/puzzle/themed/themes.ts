import { CORNERS, neighboursOf, type Piece } from "../../../engine/board.ts";
import { ABILITIES, type AbilityType, mapSides } from "../../../engine/card.ts";
import { legalMoves, type Move, type Position, playLegal } from "../../../engine/position.ts";
import { CLASSIC, type Ruleset, type SpecialRuleName } from "../../../engine/ruleset.ts";
import { at } from "../../../kernel/lists.ts";
import type { Fighter } from "../../../systems/cards/catalogue.ts";
import { POOL } from "../pool.ts";

export const PUZZLE_THEMES = ["combo", "same", "plus", "corner", ...ABILITIES] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

/** What a player may ask for. */
export const THEME_CHOICES = ["mix", ...PUZZLE_THEMES] as const;
export type ThemeChoice = (typeof THEME_CHOICES)[number];

interface ThemeRules {
  /** In the player's hand. No other card has an ability, but for the foil. */
  star?: Fighter;
  /** The rival is dealt one of these, for the star to answer. */
  foils?: Fighter[];
  ruleset?: Ruleset;
  /** What it asks of an answer besides. */
  fits?(position: Position, answer: Move): boolean;
  /** The same position with the theme taken away. The answer must not win there. */
  without(position: Position, answer: Move): Position;
}

function withEachCard(position: Position, change: (card: Piece) => Partial<Piece>): Position {
  const changed = <Card extends Piece>(card: Card | null): Card | null => card && { ...card, ...change(card) };
  const { board, hands } = position;
  return { ...position, board: board.map(changed), hands: [hands[0].map(changed), hands[1].map(changed)] };
}

function cardWith(type: AbilityType): Fighter {
  return at(
    POOL.filter(({ ability }) => ability?.type === type),
    0,
  );
}

function abilityTheme(type: AbilityType, ...foils: AbilityType[]): ThemeRules {
  return {
    star: cardWith(type),
    ...(foils.length > 0 && { foils: foils.map(cardWith) }),
    without: (position) =>
      withEachCard(position, ({ ability }) => (ability?.type === type ? { ability: undefined } : {})),
  };
}

function ruleTheme(rule: SpecialRuleName): ThemeRules {
  return {
    ruleset: { ...CLASSIC, formatId: "puzzle", special: [rule] },
    without: (position) => ({ ...position, ruleset: undefined }),
  };
}

function holdsCorner(position: Position, answer: Move): boolean {
  if (!CORNERS.includes(answer.cell)) return false;
  const { after } = playLegal(position, answer);
  return legalMoves(after).every((reply) => playLegal(after, reply).board[answer.cell]?.owner === 0);
}

/** The answer's card shows a 1 to each empty square beside it, so that the corner can be taken. */
function withOpenCorner(position: Position, { hand, cell }: Move): Position {
  const [own, theirs] = position.hands;
  const open = neighboursOf(cell).flatMap((next) => (position.board[next.cell] ? [] : next.side));
  const weakened = own.map((card, index) =>
    card && index === hand
      ? { ...card, stats: mapSides(card.stats, (value, side) => (open.includes(side) ? 1 : value)) }
      : card,
  );
  return { ...position, hands: [weakened, theirs] };
}

export const THEME_RULES: Record<PuzzleTheme, ThemeRules> = {
  // Where no card counters, Immunity does nothing but stop combos.
  combo: { without: (position) => withEachCard(position, () => ({ ability: { type: "IMMUNITY", value: 1 } })) },
  same: ruleTheme("same"),
  plus: ruleTheme("plus"),
  corner: { fits: holdsCorner, without: withOpenCorner },
  SHIELD: abilityTheme("SHIELD"),
  WALL: abilityTheme("WALL"),
  IMMUNITY: abilityTheme("IMMUNITY", "COUNTER"),
  PIERCE: abilityTheme("PIERCE", "WALL"),
  COUNTER: abilityTheme("COUNTER"),
  OMNIBOOST: abilityTheme("OMNIBOOST"),
  TIME_WARP: abilityTheme("TIME_WARP"),
};
