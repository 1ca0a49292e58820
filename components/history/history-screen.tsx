"use client";

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { KEPT_BATTLES } from "@/lib/client/history/guest-history.ts";
import { useHistory } from "@/lib/client/history/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { historyMessages as m } from "@/lib/i18n/battle/history.ts";
import { practiceName } from "@/lib/i18n/practice/name.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { OwnListView } from "../fairness/own-list.tsx";
import { WithGame } from "../shell/with-game.tsx";
import { ButtonLink } from "../ui/button.tsx";
import { PageTitle } from "../ui/panel.tsx";
import { HistoryRow } from "./history-row.tsx";

function History(game: Game): ReactNode {
  const { player } = game;
  const t = useTranslate();
  const list = useHistory(player);
  return (
    <>
      <PageTitle>{t(m.title)}</PageTitle>
      <OwnListView list={list} empty={t(m.empty)}>
        {(battles) => (
          <ul aria-label={t(m.title)} className="grid grid-cols-1 gap-1.5 lg:grid-cols-2">
            {battles.map((battle) => (
              <li key={battle.id}>
                <HistoryRow game={game} battle={battle} />
              </li>
            ))}
          </ul>
        )}
      </OwnListView>
      {!player.account && <p className="text-xs text-mute">{t(m.guestLimit, { count: KEPT_BATTLES })}</p>}
      <div className="grid grid-cols-2 gap-1 lg:max-w-md">
        <ButtonLink href="/battle">{t(frameMessages.battle)}</ButtonLink>
        <ButtonLink href="/practice">{t(practiceName)}</ButtonLink>
      </div>
    </>
  );
}

export function HistoryScreen(): ReactNode {
  return <WithGame screen={History} />;
}
