// The rules, told as they happen, for a guest whose first battle is a live one. No tip suggests a move.
import type { Game } from "@/lib/client/game.ts";
import type { Translate } from "@/lib/client/language.ts";
import { tutorialMessages } from "@/lib/i18n/battle/tutorial.ts";
import { guestMessages as m } from "@/lib/i18n/live/guests.ts";
import { abilityTip } from "../../battle/ability-tips.ts";
import type { Guidance } from "../../battle/arena.tsx";
import { currentLesson } from "../../battle/first-tips.ts";
import type { Frame } from "../../battle/frames.ts";

export function newcomerTips({ config }: Game, shown: Frame[], selected: number | undefined, t: Translate): Guidance {
  const pickCell = tutorialMessages.pickSquare;
  if (!shown.some(({ last }) => last?.mover === 0))
    return { pickCell, comesFirst: true, tip: { message: selected === undefined ? m.tipSides : m.tipFlip } };
  const tip = abilityTip(config, shown, t) ?? currentLesson(shown) ?? { message: m.tipFlip };
  return { pickCell, tip: tip.message === tutorialMessages.loss ? { ...tip, message: m.tipLoss } : tip };
}
