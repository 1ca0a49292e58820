import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { battleMessages as m } from "@/lib/i18n/battle.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { lobbyMessages } from "@/lib/i18n/lobby.ts";
import type { ResultProps } from "../battle/mode-parts.ts";
import { ResultPanel } from "../battle/result-panel.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";

export function Result(props: ResultProps): ReactNode {
  const t = useTranslate();
  const { battle: settings, features } = props.game.config;
  const { send, busy } = props.commander;
  return (
    <ResultPanel
      {...props}
      note={props.result.capped && t(m.capped, { count: settings.paidPerDay ?? 0 })}
      next={
        <Button look="primary" disabled={busy || !features.battlesOpen} onClick={() => send({ type: "battle.start" })}>
          {t(features.battlesOpen ? m.next : lobbyMessages.battlesClosed)}
        </Button>
      }
      others={
        <>
          {features.rematches && (
            <Button disabled={busy} onClick={() => send({ type: "battle.start", rematch: true })}>
              {t(m.rematch)}
            </Button>
          )}
          <ButtonLink href="/shop">{t(frameMessages.shop)}</ButtonLink>
          <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>
        </>
      }
    />
  );
}
