"use client";

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { fairnessMessages as m } from "@/lib/i18n/fairness/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { oddsMessages } from "@/lib/i18n/shop/odds.ts";
import { WithGame } from "../shell/with-game.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { PageTitle, Panel } from "../ui/panel.tsx";
import { DrawHistory } from "./draw-history.tsx";
import { RevealedSeeds } from "./revealed-seeds.tsx";
import { SeedPanel } from "./seed-panel.tsx";

function Draws({ player, config }: Game): ReactNode {
  const t = useTranslate();
  const { account, fairness } = player;
  return (
    <div className="grid grid-cols-1 items-start gap-3 md:gap-4 lg:grid-cols-2">
      {!account && (
        <Panel title={t(m.history)}>
          <p className="text-[13px] text-body">{t(m.guest)}</p>
          <ButtonLink href="/account">{t(frameMessages.signIn)}</ButtonLink>
        </Panel>
      )}
      <SeedPanel player={player} />
      {account && (
        <>
          <RevealedSeeds
            key={fairness.seedNumber}
            config={config}
            accountId={account.id}
            seedNumber={fairness.seedNumber}
          />
          <DrawHistory config={config} accountId={account.id} player={player} />
        </>
      )}
    </div>
  );
}

export function DrawsScreen(): ReactNode {
  const t = useTranslate();
  return (
    <>
      <PageTitle>{t(oddsMessages.checkDraws)}</PageTitle>
      <p className="text-[13px] text-body">{t(m.intro)}</p>
      <WithGame screen={Draws} />
    </>
  );
}
