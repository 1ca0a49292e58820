import type { Translate } from "@/lib/client/language.ts";
import { type Neighbour, oppositeSide } from "@/lib/game/engine/board.ts";
import type { Side } from "@/lib/game/engine/card.ts";
import { attackWith, defenceAgainst, printedSide } from "@/lib/game/engine/duel.ts";
import { type Flip, matchedWith } from "@/lib/game/engine/resolve.ts";
import type { Catalogue } from "@/lib/game/systems/cards/catalogue.ts";
import { explanationMessages } from "@/lib/i18n/battle/explanations.ts";
import { battleMessages as m } from "@/lib/i18n/battle/messages.ts";
import { specialRuleNames } from "@/lib/i18n/formats/rule-names.ts";
import { cardName } from "../cards/describe.ts";
import type { Frame } from "./frames.ts";

const FLIP_MESSAGES = { direct: m.flipDirect, combo: m.flipCombo, counter: m.flipCounter };

/** The neighbours whose numbers decided a flip. Under Same and Plus they are several, and may be of either side. */
function decidedBy(board: Frame["board"], flip: Flip): Neighbour[] {
  const attacker = board[flip.from];
  const matched = attacker && flip.rule ? matchedWith(board, attacker, flip.from, flip, flip.rule) : [];
  return matched.length > 0 ? matched : [flip];
}

export function litSides(board: Frame["board"], flips: Flip[], cell: number): Side[] {
  return flips.flatMap((flip) =>
    decidedBy(board, flip).flatMap((other) =>
      flip.from === cell ? [other.side] : other.cell === cell ? [oppositeSide(other.side)] : [],
    ),
  );
}

/** A total that is more than the card shows is written as its parts. */
function sumOf(shown: number, total: number): string {
  return total === shown ? `${shown}` : `${shown}+${total - shown}`;
}

export function explainFlip(config: Catalogue, board: Frame["board"], flip: Flip, t: Translate): string {
  const { kind, side, rule } = flip;
  const [attacker, defender] = [board[flip.from], board[flip.cell]];
  if (!attacker || !defender) return "";
  const names = { attacker: cardName(config, attacker.cardId, t), defender: cardName(config, defender.cardId, t) };
  if (!rule)
    return t(FLIP_MESSAGES[kind], {
      ...names,
      attack: sumOf(attacker.stats[side], attackWith(attacker, side, kind === "direct" ? kind : "combo")),
      defence: sumOf(defender.stats[oppositeSide(side)], defenceAgainst(attacker, side, defender)),
    });

  const pairs = decidedBy(board, flip).map((other) => {
    const [neighbour, facing] = [board[other.cell] ?? defender, oppositeSide(other.side)];
    const numbers = [printedSide(attacker, other.side), printedSide(neighbour, facing)];
    return { numbers, isChanged: numbers[0] !== attacker.stats[other.side] || numbers[1] !== neighbour.stats[facing] };
  });
  const written = (within: string, between: string): string =>
    pairs.map(({ numbers }) => numbers.join(within)).join(between);
  const proof = {
    same: written(" = ", t(explanationMessages.and)),
    plus: written(" + ", " = "),
    fallenAce: t(m.flipDirect, {
      ...names,
      attack: printedSide(attacker, side),
      defence: printedSide(defender, oppositeSide(side)),
    }),
  }[rule];
  const note = pairs.some(({ isChanged }) => isChanged) ? ` ${t(explanationMessages.asPrinted)}` : "";
  return `${t(specialRuleNames[rule])}: ${proof}${note}`;
}

/** The flips that special rules made in the move on show, each told once. */
export function explainRules(config: Catalogue, { board, last }: Frame, t: Translate): string[] {
  return [...new Set(last?.flips.filter(({ rule }) => rule).map((flip) => explainFlip(config, board, flip, t)))];
}

/** Why the latest flip happened. A special rule stays in view through the combo that it starts. */
export function explainMove(config: Catalogue, frame: Frame, t: Translate): string {
  const flip = frame.last?.flips.at(-1);
  const latest = flip && !flip.rule ? [explainFlip(config, frame.board, flip, t)] : [];
  return [...explainRules(config, frame, t), ...latest].join(" · ");
}
