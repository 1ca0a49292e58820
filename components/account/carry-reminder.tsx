import type { ReactNode } from "react";
import { useCarriableGame } from "@/lib/client/account/carry.ts";
import type { Player } from "@/lib/client/host.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { carryMessages as m } from "@/lib/i18n/carry.ts";
import { ButtonLink } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

/** For wherever SNS can be spent, since the first purchase ends the offer. */
export function CarryReminder({ player }: { player: Player }): ReactNode {
  const t = useTranslate();
  if (!useCarriableGame(player)) return null;
  return (
    <Notice tone="warning">
      <div className="flex flex-wrap items-center justify-between gap-2">
        {t(m.reminder)}
        <ButtonLink href="/account">{t(m.title)}</ButtonLink>
      </div>
    </Notice>
  );
}
