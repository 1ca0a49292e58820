import type { Translate } from "@/lib/client/language.ts";
import type { Position } from "@/lib/game/engine/position.ts";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { lineSteps } from "@/lib/game/systems/review/capture.ts";
import type { Ground } from "@/lib/game/systems/review/grounds.ts";
import type { MoveVerdict } from "@/lib/game/systems/review/verdict.ts";
import { themedMessages as m } from "@/lib/i18n/puzzle/themed.ts";
import { describeMove } from "../../../review/describe.ts";
import { describeVerdict } from "../../../review/describe-verdict.ts";

/** The other grounds tell of the best move. */
const ABOUT_THE_MOVE: Ground["kind"][] = ["exposed", "lostForGood", "outfought", "countered", "blocked", "tieBreak"];

/** Why an answer is wrong. The player may try again, so it tells only what the board has shown. */
export function describeRefutation(
  config: Catalogue,
  position: Position<Fighter>,
  verdict: MoveVerdict,
  t: Translate,
): string {
  if (ABOUT_THE_MOVE.includes(verdict.ground.kind)) return describeVerdict(config, position, verdict, t);
  const reply = lineSteps(position, verdict.line).find(({ mover }) => mover !== position.turn);
  return reply ? t(m.refutedBy, { move: describeMove(config, reply.before, reply.move, t) }) : t(m.tooFew);
}
