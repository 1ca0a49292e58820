import { type ReactNode, useEffect } from "react";
import { orderToDrill } from "@/lib/client/coach/blunder.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import { markResult } from "@/lib/client/profile/marking.ts";
import { FROM_DUO, reviewPath } from "@/lib/client/review/address.ts";
import { useAssessment } from "@/lib/client/review/assessments.ts";
import { markAsOwn } from "@/lib/client/review/own-battle.ts";
import { useMoveVerdict } from "@/lib/client/review/valuations.ts";
import { positionAfter } from "@/lib/game/engine/position.ts";
import { upTo } from "@/lib/game/systems/review/replay.ts";
import { parMessages as m } from "@/lib/i18n/review/par.ts";
import { joinSentences } from "@/lib/i18n/sentences.ts";
import { Link } from "../ui/link.tsx";
import { describeDuoPar, describePar } from "./describe-par.ts";
import { describeVerdict } from "./describe-verdict.ts";
import type { ParProps } from "./par-props.ts";
import { TO_ONLOOKER, TO_PLAYER } from "./voice.ts";

const ROW =
  "flex min-h-0 min-w-0 items-center gap-1 px-1.5 text-left text-[11px] leading-[13px] lg:text-xs lg:leading-3.5";

export function ParWords({ game, battle, isDuo, isChallenge }: ParProps): ReactNode {
  const t = useTranslate();
  const { replay } = battle;
  const { data: assessment, isError, refetch } = useAssessment(battle);
  const { send } = useCommand();
  useEffect(() => {
    if (!assessment || isDuo || isChallenge) return;
    markResult(game.player.account?.id, battle, assessment, game.now);
    const order = orderToDrill(game, replay, assessment);
    if (order) void send(order);
  }, [assessment]);
  const story = assessment && (isDuo ? describeDuoPar(assessment, t) : describePar(replay, assessment, t));
  const slip = story?.slip;
  const position = slip && positionAfter(upTo(replay, slip.index));
  const { data: verdict, isLoading } = useMoveVerdict(position, slip && replay.moves[slip.index]);
  if (isError)
    return (
      <button type="button" onClick={() => refetch()} className={ROW}>
        {t(m.failed)}
      </button>
    );
  if (!story || isLoading) return <p className={`${ROW} text-body`}>{t(m.working)}</p>;
  const why =
    position && verdict && describeVerdict(game.config, position, verdict, t, isDuo ? TO_ONLOOKER : TO_PLAYER);
  return (
    <Link
      href={reviewPath(battle, slip && slip.index + 1) + (isDuo ? `&${FROM_DUO}` : "")}
      onClick={() => isDuo || markAsOwn(battle)}
      className={`${ROW} hover:bg-card`}
    >
      <span className="flex-1">
        <b>{story.par}</b> {joinSentences([story.course, why])}
      </span>
      <b aria-hidden>&gt;</b>
    </Link>
  );
}
