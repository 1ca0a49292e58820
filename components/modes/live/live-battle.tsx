import { type ReactNode, useState } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { JINGLES } from "@/lib/client/audio/scores/battle.ts";
import { RIVAL_FOUND } from "@/lib/client/audio/scores/live.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useTabTitle } from "@/lib/client/live/tab-title.ts";
import { useEmotes } from "@/lib/client/live/use-emotes.ts";
import { isUnanswered } from "@/lib/client/refused.ts";
import type { MatchView } from "@/lib/contract/live.ts";
import { isOver, type Move } from "@/lib/game/engine/position.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { haveBothMoved } from "@/lib/game/modes/live/match.ts";
import { titleOf } from "@/lib/game/systems/achievements/title.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { avatarOf } from "@/lib/game/systems/profile/avatar.ts";
import { isRatedFormat } from "@/lib/game/systems/rating/ladders.ts";
import { battleMessages } from "@/lib/i18n/battle/messages.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { liveName } from "@/lib/i18n/live/name.ts";
import { rankedMessages } from "@/lib/i18n/ranked/messages.ts";
import { Arena } from "../../battle/arena.tsx";
import { framesOf } from "../../battle/frames.ts";
import { isNewcomer } from "../../battle/newcomer.ts";
import { useSpeed } from "../../battle/preferences.ts";
import { RulesButton } from "../../battle/rules-sheet.tsx";
import { useFrames } from "../../battle/use-playback.ts";
import { CardArt } from "../../cards/card-art.tsx";
import { ReportButton } from "../../moderation/report-button.tsx";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Confirm } from "../../ui/dialog.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { PlayLayout, PlayStage } from "../../ui/play-layout.tsx";
import type { LiveBattleProps } from "./battle-props.ts";
import { EmoteBubbles, EmoteFace } from "./emote-bubbles.tsx";
import { EmoteRow } from "./emote-row.tsx";
import { LiveResult } from "./live-result.tsx";
import { newcomerTips } from "./newcomer-tips.ts";
import { TurnCountdown } from "./turn-clock.tsx";
import { nameOf, Versus } from "./versus.tsx";

function Banner({
  game: { config, player },
  match,
  emotes,
  seat,
  trouble,
}: LiveBattleProps & { trouble?: Localized }): ReactNode {
  const t = useTranslate();
  const { rival, rivalRating, kind } = match;
  const format = match.replay.ruleset && findFormat(config, match.replay.ruleset.formatId);
  const unrated = format && !isRatedFormat(format.id) ? rankedMessages.unrated : m.unrated;
  const stakes = rivalRating !== null ? m.ratedAgainst : kind === "queue" ? unrated : m.friendly;
  return (
    <div className="flex min-h-12 items-center gap-2 text-xs leading-tight">
      <span className="relative size-11 shrink-0 border border-accent bg-card">
        <CardArt config={config} cardId={avatarOf(player)} className="w-full" />
        <EmoteFace emotes={emotes} side="own" />
      </span>
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
        {!match.result && <TurnCountdown match={match} />}
        <div className="relative grid min-h-5 items-center">
          <p
            aria-live="polite"
            className={classes("text-center text-[11px]", trouble ? "bg-warning font-bold" : "text-body")}
          >
            {format && !trouble && `${t(format.name)} · `}
            {t(trouble ?? stakes, { rating: rivalRating ?? 0 })}
          </p>
          {emotes && !trouble && <EmoteBubbles emotes={emotes} rivalName={nameOf(rival, t)} />}
        </div>
      </div>
      {rival && !rival.guest && !seat && (
        <ReportButton seen={{ place: "live", key: match.id }} name={nameOf(rival, t)} className="-mx-2" />
      )}
      <span className="relative size-11 shrink-0 border border-danger bg-card">
        {rival && <CardArt config={config} cardId={rival.avatar} className="w-full animate-reveal" />}
        <EmoteFace emotes={emotes} side="rival" />
      </span>
    </div>
  );
}

function forfeitQuestion({ kind, replay, rivalRating }: MatchView): Localized {
  if (!haveBothMoved(replay)) return kind === "queue" ? m.abortRanked : m.abortFriendly;
  if (kind !== "queue") return m.forfeitFriendly;
  return rivalRating === null ? battleMessages.forfeitUnrated : battleMessages.forfeitRated;
}

function Controls({ game, live, match, emotes }: LiveBattleProps): ReactNode {
  const t = useTranslate();
  const [asking, setAsking] = useState(false);

  function forfeit(): void {
    setAsking(false);
    live.act("POST /live/matches/{id}/forfeit", { params: { id: match.id }, body: {} });
  }

  return (
    <div className="mx-auto w-full max-w-xl">
      <EmoteRow emotes={emotes}>
        <RulesButton config={game.config} />
        <Button onClick={() => setAsking(true)}>{t(battleMessages.forfeit)}</Button>
      </EmoteRow>
      {asking && (
        <Confirm title={t(battleMessages.forfeit)} onClose={() => setAsking(false)} onConfirm={forfeit}>
          {t(forfeitQuestion(match))}
        </Confirm>
      )}
    </div>
  );
}

/** The player's move shows at once, and is taken back if the server refuses it. */
export function LiveBattle(props: LiveBattleProps): ReactNode {
  const t = useTranslate();
  const { game, live, match } = props;
  const { replay } = match;
  const [sent, setSent] = useState<{ ply: number; move: Move }>();
  const ply = replay.moves.length;
  const unanswered = sent?.ply === ply && !match.result ? [sent.move] : [];
  // A person has done their thinking already, so their card needs no pause before it.
  const frames = framesOf({ ...replay, moves: [...replay.moves, ...unanswered] }, 0);
  const { frame, shown, settled } = useFrames(frames, Number(useSpeed()[0]));
  const canMove = settled && unanswered.length === 0 && !match.result && frame.turn === 0 && !isOver(frame);
  const result = settled ? match.result : null;
  useInputGuard(Boolean(result));
  const emotes = useEmotes(game.config, live, match);

  useTabTitle(match.result ? undefined : t(frame.turn === 0 ? m.yourTime : m.theirTime));
  const [teaching, setTeaching] = useState(Boolean(props.seat) && isNewcomer(game));

  const [opened] = useState(match);
  const fanfare = opened.replay.moves.length <= 1 ? RIVAL_FOUND : undefined;
  useCue(
    opened.result ? undefined : result ? JINGLES[result.outcome === "aborted" ? "draw" : result.outcome] : fanfare,
  );

  async function move(chosen: Move): Promise<void> {
    setSent({ ply, move: chosen });
    if (!(await live.move(match.id, { ply, ...chosen }))) setSent(undefined);
  }

  const cutOff = !match.result && isUnanswered(live.pollError);
  const trouble = unanswered.length > 0 && live.resending ? m.resending : cutOff ? m.reconnecting : undefined;
  const failure = <ErrorNotice error={live.error ?? (cutOff ? null : live.pollError)} />;
  const title = <h1 className="sr-only">{t(liveName)}</h1>;
  if (result?.outcome === "aborted")
    return (
      <PlayLayout>
        {title}
        <PlayStage>
          <Versus
            game={game}
            rival={match.rival ?? undefined}
            seen={props.seat ? undefined : { place: "live", key: match.id }}
          />
        </PlayStage>
        {failure}
        <LiveResult {...props} result={result} justEnded={!opened.result} />
      </PlayLayout>
    );
  return (
    <>
      {title}
      <Arena
        config={game.config}
        frame={frame}
        rival={{ name: nameOf(match.rival, t), title: titleOf(game.config, match.rival?.title) }}
        onMove={canMove ? move : undefined}
        waiting={m.theirTurn}
        guide={(selected) => (teaching ? newcomerTips(game, shown, selected, t) : {})}
        onSkipTips={teaching ? () => setTeaching(false) : undefined}
        over={Boolean(result)}
        banner={<Banner {...props} emotes={emotes} trouble={trouble} />}
      >
        {failure}
        {result ? (
          <LiveResult {...props} emotes={emotes} result={result} justEnded={!opened.result} />
        ) : (
          <Controls {...props} emotes={emotes} />
        )}
      </Arena>
    </>
  );
}
