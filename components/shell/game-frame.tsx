"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { guardDoubleTaps } from "@/lib/client/double-tap.ts";
import { refreshWhileUsed } from "@/lib/client/freshness.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useNoteOpened } from "@/lib/client/opened-pages.ts";
import { useFreshPlayer } from "@/lib/client/player.ts";
import { refreshPlayer } from "@/lib/client/shown-player.ts";
import { frameMessages as m } from "@/lib/i18n/shell/frame.ts";
import { classes } from "../ui/classes.ts";
import { Link } from "../ui/link.tsx";
import { Announcements } from "./announcements.tsx";
import { LiveNewsWatcher } from "./live-news.tsx";
import { Navigation } from "./navigation.tsx";
import { InboxLink, RestrictionNotice } from "./restriction-notice.tsx";
import { useLazy } from "./use-lazy.ts";

/** These pages show the journey's step by themselves. */
const SHOW_THE_STEP = ["/", "/battle", "/journey", "/faction"];

const PERSON = "M10 2a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM3 18v-2l3-4h8l3 4v2z";
const COG =
  "M8 1h4v3l2 1 3-1 2 3-3 2v2l3 2-2 3-3-1-2 1v3H8v-3l-2-1-3 1-2-3 3-2V9L1 7l2-3 3 1 2-1zM10 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z";

function Icon({ label, path }: { label: string; path: string }): ReactNode {
  return (
    <>
      <span className="sr-only">{label}</span>
      <svg aria-hidden viewBox="0 0 20 20" className="w-5 fill-none stroke-ink stroke-[1.5]">
        <path d={path} />
      </svg>
    </>
  );
}

export function GameFrame({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslate();
  const path = usePathname();
  const player = useFreshPlayer();
  const hasStrip = !SHOW_THE_STEP.includes(path);
  const isGuest = player && !player.account;
  const isLobby = path === "/";
  // It is fetched a page early, so that it seldom pushes down one that is already there.
  const strip = useLazy(!isLobby, () => import("../journey/step-strip.tsx"));
  const isAsked = player?.standing?.consentDue;
  const consent = useLazy(isAsked, () => import("../legal/consent-dialog.tsx"));
  const avatar = useLazy(player, () => import("../profile/own-avatar.tsx"));

  useNoteOpened(path);
  useEffect(guardDoubleTaps, []);
  useEffect(refreshWhileUsed, []);
  useEffect(() => {
    window.addEventListener("storage", refreshPlayer);
    return () => window.removeEventListener("storage", refreshPlayer);
  }, []);

  return (
    <>
      <header className="sticky top-0 z-20 border-b bg-canvas">
        <div className="mx-auto flex h-12 max-w-6xl items-center pl-3 whitespace-nowrap md:gap-1 lg:gap-4">
          <Link href="/" className="way-out flex h-full items-center font-bold">
            [
            <span aria-hidden className="hidden max-md:immersive:inline">
              &lt;&nbsp;
            </span>
            SNS HERO<span className="max-lg:hidden">&nbsp;REV</span>]
          </Link>
          {!isLobby && <Navigation path={path} />}
          <span className="flex-1" />
          {player && (
            <span
              key={player.balance}
              id="balance"
              data-testid="balance"
              className="animate-land rounded-sm border border-warning bg-warning/10 px-2 py-0.5 text-[13px] font-bold"
            >
              {t(m.sns, { amount: player.balance })}
            </span>
          )}
          {player?.standing && <InboxLink unread={player.standing.unread} />}
          {isGuest && (
            <Link
              href="/account"
              className="flex h-full min-w-11 items-center justify-center pl-1 text-[13px] underline underline-offset-4 max-[22.5rem]:hidden"
            >
              {t(m.signIn)}
            </Link>
          )}
          <Link
            href="/profile"
            className={classes(
              "relative grid size-11 shrink-0 place-items-center",
              isGuest && "max-md:immersive:hidden",
            )}
          >
            <Icon label={t(m.profile)} path={PERSON} />
            {avatar && <avatar.OwnAvatar />}
          </Link>
          <Link href="/settings" className="grid size-11 shrink-0 place-items-center">
            <Icon label={t(m.settings)} path={COG} />
          </Link>
        </div>
      </header>
      {/* In play, a card that lands large at the edge would make the page scroll sideways for a moment. */}
      <main
        className={classes(
          "mx-auto flex max-w-6xl flex-col gap-3 px-3 max-md:immersive:overflow-x-clip max-md:immersive:py-2 md:gap-4",
          isLobby ? "py-2 lg:py-6" : "pt-3 pb-24 md:py-6",
        )}
      >
        {player?.standing && <RestrictionNotice {...player.standing} />}
        {(player?.account || player?.seatedUntil !== undefined) && path !== "/live" && (
          <LiveNewsWatcher player={player} />
        )}
        {strip && hasStrip && <strip.StepStrip path={path} />}
        <Announcements path={path}>
          {children}
          {isAsked && consent && <consent.ConsentDialog player={player} />}
        </Announcements>
      </main>
    </>
  );
}
