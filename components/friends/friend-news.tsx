import { useQuery } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useAttention } from "@/lib/client/friends/attention.ts";
import type { Player } from "@/lib/client/host.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { playerQuery } from "@/lib/client/player.ts";
import { REFRESH_MS } from "@/lib/client/polling.ts";
import { friendNewsMessages as m } from "@/lib/i18n/friends/news.ts";
import { MENUS } from "../offline/menus.ts";
import { useLazy } from "../shell/use-lazy.ts";
import { ButtonLink } from "../ui/button.tsx";

/** These make a request of their own each minute. */
const POLLING_PAGES = ["/friends", "/live"];

/** Tells an account of a friend's invitation on any page, and of new requests outside play. Both come with the player. */
export function FriendNews({ player: { account, standing } }: { player: Player }): ReactNode {
  const t = useTranslate();
  const path = usePathname();
  const isWatched = useAttention();
  const { count = 0, requests = 0, invitation } = standing?.friends ?? {};
  const isFree = !standing?.inLiveBattle && !standing?.suspended;
  const untouched = !POLLING_PAGES.includes(path) && REFRESH_MS.idle / 2;
  useQuery({
    ...playerQuery,
    refetchOnMount: false,
    refetchInterval: count > 0 && isFree && (isWatched ? REFRESH_MS.prompt : untouched),
  });
  const banner = useLazy(count, () => import("./invitation-banner.tsx"));
  if (!account || !isFree) return null;
  if (invitation)
    return banner && <banner.InvitationBanner key={invitation} accountId={account.id} code={invitation} />;
  if (requests === 0 || !MENUS.includes(path) || path === "/friends") return null;
  return (
    <div role="status" className="grid">
      <ButtonLink href="/friends">{t(m.requests, { count: requests })} &gt;</ButtonLink>
    </div>
  );
}
