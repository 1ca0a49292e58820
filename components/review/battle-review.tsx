import { type ReactNode, use } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { reviewPath } from "@/lib/client/review/address.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { findNamedRival } from "@/lib/game/modes/ranked/named-rivals.ts";
import type { BattleMode, Rival } from "@/lib/game/systems/battle/state.ts";
import { shownName } from "@/lib/game/systems/profile/shown-name.ts";
import type { Finished } from "@/lib/game/systems/review/replay.ts";
import { spoilsDraft } from "@/lib/game/systems/review/spoilers.ts";
import { historyMessages } from "@/lib/i18n/battle/history.ts";
import { reviewMessages as m } from "@/lib/i18n/review/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { levelName } from "../battle/levels.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { PlayHead, PlayLayout, type WayOut } from "../ui/play-layout.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { MoveList } from "./move-list.tsx";
import { ReviewView } from "./review-view.tsx";
import { ScoreChart } from "./score-chart.tsx";
import { Stepper } from "./stepper.tsx";
import { Summary } from "./summary.tsx";
import { TryAgain } from "./try-again.tsx";
import { useAnalysis } from "./use-analysis.ts";
import { useCursor } from "./use-cursor.ts";
import { TO_ONLOOKER, TO_PLAYER, VoiceContext } from "./voice.ts";

/** A link says neither who played nor what for. A battle with a `mode` is the reader's own. */
export type Reviewed = Finished & { mode?: BattleMode; rival?: Rival; at?: number; origin?: WayOut | undefined };

function Review({ game, battle }: { game: Game; battle: Reviewed }): ReactNode {
  const t = useTranslate();
  const { config } = game;
  const { replay, outcome, mode, rival, origin } = battle;
  const { sides } = use(VoiceContext);
  const analysis = useAnalysis(replay);
  const cursor = useCursor(replay);
  const named = rival && findNamedRival(config, rival);
  const isPerson = !rival || rival.kind === "person";
  const label = isPerson
    ? { name: shownName(rival?.nickname) ?? t(at(sides, 1)) }
    : { name: named && t(named.name), note: levelName(rival.level, t) };

  function pick(move: number): void {
    cursor.go(move);
    // On a phone the list is a screen below the board.
    window.scrollTo({ top: 0 });
  }

  return (
    <div className="grid grid-cols-1 gap-1.5 lg:mx-auto lg:w-full lg:max-w-5xl lg:grid-cols-[26rem_1fr] lg:grid-rows-[auto_1fr] lg:gap-x-10">
      <PlayLayout className="lg:contents">
        <PlayHead wayOut={origin} className="lg:col-start-2">
          <div className="grid flex-1 gap-1">
            <Summary analysis={analysis} outcome={outcome} mode={mode} onSee={cursor.go} />
            <ErrorNotice error={analysis.error} />
            {analysis.error && <Button onClick={analysis.retry}>{t(frameMessages.retry)}</Button>}
          </div>
        </PlayHead>
        <div className="play-group lg:col-start-1 lg:row-span-2 lg:row-start-1 lg:gap-1.5">
          <ReviewView
            config={config}
            analysis={analysis}
            cursor={cursor}
            rival={label}
            ownName={mode ? undefined : t(at(sides, 0))}
          />
          <Stepper analysis={analysis} cursor={cursor} />
          <p className="text-center text-xs text-mute max-lg:hidden">{t(m.keys)}</p>
        </div>
      </PlayLayout>
      <div className="mx-auto flex w-full max-w-xl flex-col gap-2">
        <TryAgain game={game} replay={replay} step={cursor.step} />
        <ScoreChart scores={analysis.scores} step={cursor.step} />
        <MoveList config={config} analysis={analysis} step={cursor.step} onPick={pick} />
        <div className="grid grid-cols-2 gap-1">
          {spoilsDraft(battle, game) ? (
            <p className="self-center text-xs text-body">{t(m.shareLater)}</p>
          ) : (
            <ShareLink path={reviewPath(battle)} heading={t(m.share)} note={t(m.shareNote)} linkName={t(m.link)}>
              {t(m.share)}
            </ShareLink>
          )}
          <ButtonLink href={origin?.href ?? "/history"}>{t(origin?.name ?? historyMessages.title)}</ButtonLink>
        </div>
      </div>
    </div>
  );
}

export function BattleReview(props: { game: Game; battle: Reviewed }): ReactNode {
  return (
    <VoiceContext value={props.battle.mode ? TO_PLAYER : TO_ONLOOKER}>
      <Review {...props} />
    </VoiceContext>
  );
}
