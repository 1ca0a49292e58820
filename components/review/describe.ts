import type { Translate } from "@/lib/client/language.ts";
import type { Move, Position } from "@/lib/game/engine/position.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { prospectOf, restsOnTieBreak, type TurningPoint, viewedBy } from "@/lib/game/systems/review/judgement.ts";
import { ownTurningPoints, squareNames } from "@/lib/i18n/review/verdicts.ts";
import { cardName } from "../cards/describe.ts";
import { TO_PLAYER, type Voice } from "./voice.ts";

export function cardOfMove({ hands, turn }: Position<Fighter>, move: Move): Fighter {
  const card = hands[turn][move.hand];
  if (!card) throw new Error("A legal move plays a card that is in hand");
  return card;
}

export function describeMove(config: Catalogue, before: Position<Fighter>, move: Move, t: Translate): string {
  return `${cardName(config, cardOfMove(before, move).cardId, t)} → ${t(at(squareNames, move.cell))}`;
}

/** `score` is side 0's. */
export function describeProspect(score: number, t: Translate, { prospects, tieProspects } = TO_PLAYER): string {
  if (restsOnTieBreak(score)) return t(tieProspects[prospectOf(score) === "win" ? "win" : "loss"]);
  return t(prospects[prospectOf(score)], { mine: score, theirs: viewedBy(1, score) });
}

export function describeTurningPoint(point: TurningPoint, t: Translate, { sides, turningPoints }: Voice): string {
  if (point.kind === "even") return t(ownTurningPoints.even);
  const params = { side: t(at(sides, point.side)), ...("move" in point && { number: point.move }) };
  return t(at(turningPoints, point.side)[point.kind], params);
}
