import type { Translate } from "@/lib/client/language.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Assessment, Slip } from "@/lib/game/systems/review/assessment.ts";
import type { OwnReplay } from "@/lib/game/systems/review/authorship.ts";
import { prospectOf, restsOnTieBreak, viewedBy } from "@/lib/game/systems/review/judgement.ts";
import { isPlayedOut } from "@/lib/game/systems/review/replay.ts";
import { parMessages as m } from "@/lib/i18n/review/par.ts";
import { colourNames } from "@/lib/i18n/review/verdicts.ts";
import { describeProspect } from "./describe.ts";
import { TO_ONLOOKER } from "./voice.ts";

export interface ParStory {
  par: string;
  /** How the battle went against it. */
  course: string;
  /** The move that `course` names. */
  slip?: Slip;
}

function describeScore(par: number | null, t: Translate): string {
  if (par === null) return t(m.tooDeep);
  const prospect = prospectOf(par);
  const result = restsOnTieBreak(par) ? (prospect === "loss" ? m.lostTie : m.wonTie) : m[prospect];
  return t(m.par, { result: t(result, { score: `${par}–${viewedBy(1, par)}` }) });
}

export function describePar(replay: OwnReplay["replay"], assessment: Assessment, t: Translate): ParStory {
  const { reached, slip, rivalSlip, isWhole } = assessment;
  const par = describeScore(assessment.par, t);
  // A battle that was given up has no score to set against par.
  const isBeaten = isPlayedOut(replay) && assessment.par !== null && reached !== null && reached > assessment.par;
  if (slip) {
    const [own, auto] = isBeaten ? [m.beaten, m.autoBeaten] : [m.slipped, m.autoSlipped];
    return { par, course: t(replay.autoMoves?.includes(slip.index) ? auto : own, { number: slip.index + 1 }), slip };
  }
  if (!isWhole) return { par, course: t(m.noneJudged) };
  if (isBeaten && rivalSlip)
    return { par, course: t(m.rivalSlipped, { number: rivalSlip.index + 1 }), slip: rivalSlip };
  return { par, course: t(isPlayedOut(replay) ? m.matched : m.endedEarly) };
}

/** For two people: it names the slip of the one who fell short of par. */
export function describeDuoPar({ par, reached, slip, rivalSlip, isWhole }: Assessment, t: Translate): ParStory {
  const told = (par !== null && reached !== null && reached > par ? rivalSlip : slip) ?? slip ?? rivalSlip;
  return {
    par: par === null ? t(m.tooDeep) : t(m.sharedPar, { prospect: describeProspect(par, t, TO_ONLOOKER) }),
    course: told
      ? t(m.sideSlipped, { side: t(at(colourNames, told.mover)), number: told.index + 1 })
      : t(isWhole ? m.neitherSlipped : m.noneJudged),
    slip: told,
  };
}
