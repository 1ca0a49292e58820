"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, Suspense } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useLatestBattle } from "@/lib/client/history/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { CODE_PARAMETER, FROM_DUO } from "@/lib/client/review/address.ts";
import { factsIfOwn } from "@/lib/client/review/own-battle.ts";
import { isRefusal } from "@/lib/game/kernel/refusal.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { readCode, tidyCode } from "@/lib/game/systems/review/link.ts";
import { wouldAssist } from "@/lib/game/systems/review/replay.ts";
import { historyMessages } from "@/lib/i18n/battle/history.ts";
import { battleMessages } from "@/lib/i18n/battle/messages.ts";
import { battleRefusals } from "@/lib/i18n/battle/refusals.ts";
import { duoName } from "@/lib/i18n/duo/name.ts";
import { linkFaults, reviewMessages as m } from "@/lib/i18n/review/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { WithGame } from "../shell/with-game.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";
import { ErrorNotice, Loading, Notice } from "../ui/notice.tsx";
import { PageTitle } from "../ui/panel.tsx";
import { BackToDraft } from "./back-to-draft.tsx";
import { BattleReview, type Reviewed } from "./battle-review.tsx";

function NoReview({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslate();
  return (
    <div className="mx-auto flex w-full max-w-2xl flex-col gap-3">
      <PageTitle>{t(battleMessages.review)}</PageTitle>
      {children}
      <div className="grid grid-cols-2 gap-1">
        <ButtonLink href="/battle" look="primary">
          {t(frameMessages.battle)}
        </ButtonLink>
        <ButtonLink href="/history">{t(historyMessages.title)}</ButtonLink>
      </div>
    </div>
  );
}

function FairReview({ game, battle }: { game: Game; battle: Reviewed }): ReactNode {
  const t = useTranslate();
  const closure = aidClosedBy(game.player, game.now);
  if (closure)
    return (
      <div className="mx-auto flex w-full max-w-2xl flex-col gap-3">
        <PageTitle>{t(battleMessages.review)}</PageTitle>
        <Notice tone="warning">{t(battleRefusals[closure])}</Notice>
        <BackToDraft closure={closure} />
      </div>
    );
  if (!wouldAssist(battle.replay, game.player.battle)) return <BattleReview game={game} battle={battle} />;
  return (
    <NoReview>
      <Notice tone="warning">{t(m.stillPlaying)}</Notice>
    </NoReview>
  );
}

function LatestReview({ game }: { game: Game }): ReactNode {
  const t = useTranslate();
  const { data: battle, error, isPending, refetch } = useLatestBattle(game.player);
  if (isPending) return <Loading />;
  if (battle) return <FairReview game={game} battle={battle} />;
  return (
    <NoReview>
      <ErrorNotice error={error} />
      {error ? <Button onClick={() => refetch()}>{t(frameMessages.retry)}</Button> : <p>{t(m.nothingYet)}</p>}
    </NoReview>
  );
}

function Review(game: Game): ReactNode {
  const t = useTranslate();
  const query = useSearchParams();
  const origin = query.has(FROM_DUO) ? { href: "/duo", name: duoName } : undefined;
  if (!query.has(CODE_PARAMETER)) return <LatestReview game={game} />;
  const code = tidyCode(query.get(CODE_PARAMETER) ?? "");
  const battle = readCode(code);
  if (!isRefusal(battle))
    return <FairReview key={code} game={game} battle={{ ...battle, ...factsIfOwn(code), origin }} />;
  return (
    <NoReview>
      <Notice tone="error">{t(linkFaults[battle.code])}</Notice>
    </NoReview>
  );
}

export function ReviewScreen(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <WithGame screen={Review} worksOffline />
    </Suspense>
  );
}
