import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useLiveNews } from "@/lib/client/live/news.ts";
import { liveNewsMessages } from "@/lib/i18n/live/news.ts";
import { ButtonLink } from "../../ui/button.tsx";

/** On every page of an account but the live one. It stays under the header when the page scrolls. */
export function NewsBanner({ accountId, inBattle }: { accountId: string; inBattle: boolean }): ReactNode {
  const t = useTranslate();
  const news = useLiveNews(accountId, inBattle);
  if (!news || news === "waiting") return null;
  return (
    <div role="alert" className="sticky top-12 z-20 grid">
      <ButtonLink href="/live" look="primary">
        {t(liveNewsMessages[news])}
      </ButtonLink>
    </div>
  );
}
