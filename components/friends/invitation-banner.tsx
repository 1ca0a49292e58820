import type { ReactNode } from "react";
import { callAs } from "@/lib/client/account/api.ts";
import { useCue } from "@/lib/client/audio/cue.ts";
import { RIVAL_FOUND } from "@/lib/client/audio/scores/live.ts";
import { useJoinFriend } from "@/lib/client/friends/invitations.ts";
import { useFriendsChange } from "@/lib/client/friends/queries.ts";
import { useGame } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useInviter } from "@/lib/client/live/queries.ts";
import { useTabTitle } from "@/lib/client/live/tab-title.ts";
import { findFormat } from "@/lib/game/systems/formats/offer.ts";
import { friendNewsMessages as m } from "@/lib/i18n/friends/news.ts";
import { ReportButton } from "../moderation/report-button.tsx";
import { NewsRow } from "../modes/live/news-row.tsx";
import { nameOf } from "../modes/live/versus.tsx";
import { Button } from "../ui/button.tsx";

export function InvitationBanner({ accountId, code }: { accountId: string; code: string }): ReactNode {
  const t = useTranslate();
  const { game } = useGame();
  const { data: inviter } = useInviter(code);
  const join = useJoinFriend(accountId);
  const decline = useFriendsChange(accountId);
  const isShown = inviter && game && !decline.isPending && !decline.isSuccess;
  useCue(isShown ? RIVAL_FOUND : undefined);
  useTabTitle(isShown ? `${nameOf(inviter, t)} ${t(m.invites)}` : undefined);
  if (!isShown) return <NewsRow />;
  const name = nameOf(inviter, t);
  const format = findFormat(game.config, inviter.format);
  const refuse = (): void =>
    decline.mutate(() => callAs(accountId, "POST /friends/invitations/{code}/decline", { params: { code }, body: {} }));
  return (
    <NewsRow>
      <div className="flex items-center gap-1 border border-ink bg-card pl-3">
        <span className="grid min-w-0 flex-1 justify-items-start text-xs leading-tight *:max-w-full *:truncate">
          <bdi className="text-[13px] font-bold">{name}</bdi>{" "}
          <span>{[t(m.invites), format && t(format.name)].filter(Boolean).join(" · ")}</span>
        </span>
        <Button look="primary" disabled={join.isPending} onClick={() => join.mutate(code)}>
          {t(m.join)}
        </Button>
        <Button disabled={join.isPending} onClick={refuse} className="px-2!">
          {t(m.notNow)}
        </Button>
        <ReportButton seen={{ place: "invitation", key: code }} name={name} className="-ml-1" />
      </div>
    </NewsRow>
  );
}
