import type { ComponentProps, ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import {
  challengeOf,
  type EndedBattle,
  type ScoreChallenge,
  scoreLine,
} from "@/lib/game/systems/challenge/challenge.ts";
import { challengePath } from "@/lib/game/systems/challenge/link.ts";
import { challengeSharing as m } from "@/lib/i18n/challenge/sharing.ts";
import type { Button } from "../ui/button.tsx";
import { ShareLink } from "../ui/share-link.tsx";

type ButtonProps = ComponentProps<typeof Button>;

export function SendChallenge({ challenge, ...button }: { challenge: ScoreChallenge } & ButtonProps): ReactNode {
  const t = useTranslate();
  const score = scoreLine(challenge.replay);
  return (
    <ShareLink
      path={challengePath(challenge)}
      heading={t(m.title)}
      text={score ? t(m.dare, { score }) : t(m.dareUnfinished)}
      note={t(m.note)}
      linkName={t(m.link)}
      {...button}
    />
  );
}

/** For one of the player's own battles, if it can be a challenge. */
export function ChallengeButton(props: { game: Game; battle: EndedBattle; className?: string }): ReactNode {
  const t = useTranslate();
  const challenge = challengeOf(props.battle, props.game);
  return (
    challenge && (
      <SendChallenge challenge={challenge} className={props.className}>
        {t(m.send)}
      </SendChallenge>
    )
  );
}
