import { legalMoves } from "@/lib/game/engine/position.ts";
import { solve } from "@/lib/game/engine/solver/solve.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import { tutorialMessages } from "@/lib/i18n/battle/tutorial.ts";
import { lessonsMessages as m } from "@/lib/i18n/lessons/messages.ts";
import { abilityTip, failureTip } from "../battle/ability-tips.ts";
import { captureTip, currentLesson, type Pointing } from "../battle/first-tips.ts";
import { framesFrom } from "../battle/frames.ts";
import type { GuideProps } from "../battle/mode-parts.ts";

/** Points at the solver's move, and says what has just happened. The player may still do otherwise. */
export function guideLesson({ game: { config }, battle, frame, shown, canMove, selected, t }: GuideProps): Pointing {
  const hasMoved = frame.board.filter(Boolean).length > (battle.presetMoves ?? 0);
  const news = hasMoved ? (abilityTip(config, shown, t) ?? currentLesson(shown)) : undefined;
  const best = canMove && solve(frame);
  if (!best || isRefusal(best)) return { tip: news };

  const { hand, cell } = best.move;
  const why = captureTip(frame, best.move);
  if (selected === undefined)
    return { hand, tip: news ?? { message: why ? tutorialMessages.cardCaptures : tutorialMessages.cardSides } };
  if (selected === hand)
    return { cell, tip: { heading: tutorialMessages.trySquare, message: tutorialMessages.noCapture, ...why } };
  const failure = framesOfHeld(frame, selected)
    .map((after) => failureTip(config, after, t))
    .find(Boolean);
  return { hand, tip: { heading: m.otherCard, message: tutorialMessages.cardSides, ...failure } };
}

/** What the held card would do on each empty square. */
function framesOfHeld(frame: GuideProps["frame"], held: number): GuideProps["shown"] {
  return legalMoves(frame).flatMap((move) => (move.hand === held ? framesFrom(frame, [move]).slice(-1) : []));
}
