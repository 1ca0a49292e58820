"use client";

import { lazy, type ReactNode, Suspense } from "react";
import { hasProgress } from "@/lib/client/backup/progress.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { PAID_BATTLES_KEY } from "@/lib/game/battle/state.ts";
import { collectionProgress } from "@/lib/game/collection/collection.ts";
import { runningBanners } from "@/lib/game/shop/banners.ts";
import { usedToday } from "@/lib/game/wallet/daily.ts";
import { lobbyMessages as m } from "@/lib/i18n/lobby.ts";
import { DeckSummary } from "../deck/deck-summary.tsx";
import { WithGame } from "../frame/with-game.tsx";
import { BannerStrip } from "../shop/banner-strip.tsx";
import { Gauge } from "../ui/gauge.tsx";
import { Link } from "../ui/link.tsx";
import { Panel } from "../ui/panel.tsx";
import { BattleButton } from "./battle-button.tsx";

// If it cannot be downloaded, the lobby does without it.
const BackupNudge = lazy(() =>
  import("../backup/backup-nudge.tsx").then(
    (module) => ({ default: module.BackupNudge }),
    () => ({ default: () => null }),
  ),
);

function Tally({ label, value, max }: { label: string; value: number; max: number }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <p className="flex justify-between gap-2">
        {label}
        <b className="whitespace-nowrap">
          {value} / {max}
        </b>
      </p>
      <Gauge label={label} value={value} max={max} />
    </div>
  );
}

function Progress(game: Game): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const { owned, total } = collectionProgress(player.cards, config);
  const { wins, draws, losses } = player.record;
  return (
    <Panel title={t(m.progress)}>
      <Tally label={t(m.collected)} value={owned} max={total} />
      {config.battle.paidPerDay !== null && (
        <Tally
          label={t(m.paidToday)}
          value={usedToday(player.daily, PAID_BATTLES_KEY, game)}
          max={config.battle.paidPerDay}
        />
      )}
      <p className="flex justify-between gap-2">
        {t(m.record)}
        <b className="whitespace-nowrap">
          {wins} / {draws} / {losses}
        </b>
      </p>
    </Panel>
  );
}

function Lobby(game: Game): ReactNode {
  const t = useTranslate();
  const { player, config, now } = game;
  const banner = runningBanners(config, now)[0];
  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-[3fr_2fr] md:gap-4">
      <div className="flex flex-col justify-between gap-3 md:order-2">
        <div>
          <h1 className="text-2xl font-bold md:text-[32px] md:leading-tight">SNSHero Revolution</h1>
          <p className="text-[13px] text-body">{t(m.tagline)}</p>
        </div>
        <BattleButton {...game} />
      </div>
      {banner && (
        <Link href="/shop" className="md:order-1">
          <BannerStrip config={config} banner={banner} />
        </Link>
      )}
      <Suspense>{!player.account && hasProgress(player) && <BackupNudge version={player.version} />}</Suspense>
      <div className="grid grid-cols-1 gap-3 md:order-3 md:col-span-2 md:grid-cols-subgrid md:gap-4">
        <DeckSummary {...game} />
        <Progress {...game} />
      </div>
    </div>
  );
}

export function LobbyScreen(): ReactNode {
  return <WithGame screen={Lobby} />;
}
