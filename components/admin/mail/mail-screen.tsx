"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { useAdminQuery } from "@/lib/client/admin/queries.ts";
import { useBarToActingOn } from "@/lib/client/admin/team.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { adminMessages } from "@/lib/i18n/admin/messages.ts";
import { PageTitle } from "../../ui/panel.tsx";
import { Loaded } from "../shell/loaded.tsx";
import { WithConfig } from "../support/with-config.tsx";
import { Composer } from "./composer.tsx";
import { SentMailList } from "./sent-mail.tsx";

function PlayerComposer({ config, id }: { config: Config; id: string }): ReactNode {
  const query = useAdminQuery("GET /admin/players/{id}", { params: { id } });
  return <Loaded query={query}>{(player) => <Composer config={config} player={player} />}</Loaded>;
}

export function MailScreen(): ReactNode {
  const t = useTranslate();
  const to = useSearchParams().get("to");
  const bar = useBarToActingOn(to);
  return (
    <>
      <PageTitle>{t(adminMessages.mail)}</PageTitle>
      <WithConfig>
        {(config) => (
          <>
            {bar && <p className="text-xs text-mute">{t(bar)}</p>}
            {!bar && (to ? <PlayerComposer config={config} id={to} /> : <Composer config={config} />)}
            <SentMailList config={config} />
          </>
        )}
      </WithConfig>
    </>
  );
}
