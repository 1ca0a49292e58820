import type { Translate } from "@/lib/client/language.ts";
import type { Move, Position } from "@/lib/game/battle/position.ts";
import type { Catalogue, Fighter } from "@/lib/game/cards/catalogue.ts";
import { at } from "@/lib/game/core/lists.ts";
import { prospectOf, type TurningPoint, viewedBy } from "@/lib/game/review/judgement.ts";
import { ownTurningPoints, prospectMessages, rivalTurningPoints, squareNames } from "@/lib/i18n/verdicts.ts";
import { cardName } from "../cards/describe.ts";

export function cardOfMove({ hands, turn }: Position<Fighter>, move: Move): Fighter {
  const card = hands[turn][move.hand];
  if (!card) throw new Error("A legal move plays a card that is in hand");
  return card;
}

export function describeMove(config: Catalogue, before: Position<Fighter>, move: Move, t: Translate): string {
  return `${cardName(config, cardOfMove(before, move).cardId, t)} → ${t(at(squareNames, move.cell))}`;
}

/** `score` is the viewer's. */
export function describeProspect(score: number, t: Translate): string {
  return t(prospectMessages[prospectOf(score)], { mine: score, theirs: viewedBy(1, score) });
}

export function describeTurningPoint(point: TurningPoint, t: Translate): string {
  if (point.kind === "even") return t(ownTurningPoints.even);
  const messages = point.side === 0 ? ownTurningPoints : rivalTurningPoints;
  return t(messages[point.kind], "move" in point ? { number: point.move } : {});
}
