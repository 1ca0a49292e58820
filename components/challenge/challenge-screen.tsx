"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, Suspense } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { Refused } from "@/lib/client/refused.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import { wouldRehearse } from "@/lib/game/systems/challenge/challenge.ts";
import { CHALLENGE_PARAMETER, readChallenge } from "@/lib/game/systems/challenge/link.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { tidyCode } from "@/lib/game/systems/review/link.ts";
import { challengeMessages as m } from "@/lib/i18n/challenge/messages.ts";
import { challengeSharing } from "@/lib/i18n/challenge/sharing.ts";
import { linkFaults } from "@/lib/i18n/review/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { WithGame } from "../shell/with-game.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../ui/notice.tsx";
import { PageTitle } from "../ui/panel.tsx";
import { ChallengeView } from "./challenge-view.tsx";

function NoChallenge({ toBattle, children }: { toBattle?: boolean; children: ReactNode }): ReactNode {
  const t = useTranslate();
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-3">
      <PageTitle>{t(challengeSharing.title)}</PageTitle>
      {children}
      <ButtonLink href={toBattle ? "/battle" : "/"} look="primary">
        {t(toBattle ? frameMessages.battle : frameMessages.lobby)}
      </ButtonLink>
    </div>
  );
}

function OpenedLink(game: Game): ReactNode {
  const t = useTranslate();
  const code = tidyCode(useSearchParams().get(CHALLENGE_PARAMETER) ?? "");
  const challenge = readChallenge(code);
  if (isRefusal(challenge))
    return (
      <NoChallenge>
        <Notice tone="error">{t(linkFaults[challenge.code])}</Notice>
      </NoChallenge>
    );
  const closure = game.config.features.battlesOpen ? aidClosedBy(game.player, game.now) : "feature_off";
  if (closure)
    return (
      <NoChallenge>
        <ErrorNotice error={new Refused(closure)} />
      </NoChallenge>
    );
  if (wouldRehearse(challenge, game.player.battle))
    return (
      <NoChallenge toBattle>
        <Notice tone="warning">{t(m.stillPlaying)}</Notice>
      </NoChallenge>
    );
  return <ChallengeView key={code} game={game} code={code} challenge={challenge} />;
}

export function ChallengeScreen(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <WithGame screen={OpenedLink} worksOffline />
    </Suspense>
  );
}
