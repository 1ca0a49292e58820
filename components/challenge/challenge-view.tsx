import { type ReactNode, useState } from "react";
import { useCue } from "@/lib/client/audio/cue.ts";
import { JINGLES } from "@/lib/client/audio/scores/battle.ts";
import { useChallenge } from "@/lib/client/challenge/use-challenge.ts";
import type { Game } from "@/lib/client/game.ts";
import { useInputGuard } from "@/lib/client/input-guard.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { isOver, outcomeFor } from "@/lib/game/engine/position.ts";
import { type ScoreChallenge, scoreLine } from "@/lib/game/systems/challenge/challenge.ts";
import { isPlayedOut } from "@/lib/game/systems/review/replay.ts";
import { battleMessages } from "@/lib/i18n/battle/messages.ts";
import { challengeMessages as m } from "@/lib/i18n/challenge/messages.ts";
import { challengeSharing } from "@/lib/i18n/challenge/sharing.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { Arena } from "../battle/arena.tsx";
import { firstTips } from "../battle/first-tips.ts";
import { levelName } from "../battle/levels.ts";
import { isNewcomer } from "../battle/newcomer.ts";
import { useSpeed } from "../battle/preferences.ts";
import { RulesButton } from "../battle/rules-sheet.tsx";
import { usePlayback } from "../battle/use-playback.ts";
import { Button, ButtonLink } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { ChallengeResult } from "./challenge-result.tsx";

function Banner({ challenge }: { challenge: ScoreChallenge }): ReactNode {
  const t = useTranslate();
  const score = scoreLine(challenge.replay);
  return (
    <div className="flex min-h-11 items-center gap-2 border-l-4 border-warning bg-warning/10 px-2">
      <div className="min-w-0 flex-1">
        <h1 className="text-[15px] leading-tight font-bold uppercase">{t(challengeSharing.title)}</h1>
        <p className="text-xs leading-tight text-body">{t(score ? m.terms : m.gaveUp)}</p>
      </div>
      <b className="text-2xl whitespace-nowrap">{score}</b>
    </div>
  );
}

interface ChallengeViewProps {
  game: Game;
  code: string;
  challenge: ScoreChallenge;
}

export function ChallengeView({ game, code, challenge }: ChallengeViewProps): ReactNode {
  const t = useTranslate();
  const { played, error, askAgain, move, restart } = useChallenge(code, challenge);
  const { frame, shown, settled } = usePlayback(played, Number(useSpeed()[0]));
  const over = settled && isOver(frame);
  const [endedBefore] = useState(isPlayedOut(played) && played.moves);
  useCue(over && played.moves !== endedBefore ? JINGLES[outcomeFor(frame, 0)] : undefined);
  useInputGuard(over);
  const canMove = settled && !over && frame.turn === 0;
  // The link may be the first that its reader sees of the game.
  const [teaching, setTeaching] = useState(isNewcomer(game));
  return (
    <Arena
      config={game.config}
      frame={frame}
      rival={{ note: levelName(challenge.level, t) }}
      onMove={canMove ? move : undefined}
      guide={(selected) => (teaching ? firstTips(shown, canMove, selected) : {})}
      onSkipTips={teaching ? () => setTeaching(false) : undefined}
      waiting={battleMessages.theirTurn}
      over={over}
      banner={<Banner challenge={challenge} />}
    >
      <ErrorNotice error={error} />
      {over ? (
        <ChallengeResult
          game={game}
          challenge={challenge}
          own={{ replay: played, outcome: outcomeFor(frame, 0) }}
          onRestart={restart}
        />
      ) : (
        <div className="mx-auto grid w-full max-w-xl grid-cols-3 gap-1">
          <RulesButton config={game.config} />
          <Button onClick={error ? askAgain : restart}>{t(error ? frameMessages.retry : m.restart)}</Button>
          <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>
        </div>
      )}
    </Arena>
  );
}
