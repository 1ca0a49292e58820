"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { WithGame } from "../shell/with-game.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Loading } from "../ui/notice.tsx";
import { BattleButton } from "./battle-button.tsx";

const partsQuery = {
  queryKey: ["lobby-parts"],
  async queryFn(): Promise<typeof import("./parts.tsx")> {
    // A task queued from an animation frame runs once that frame is painted.
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return import("./parts.tsx");
  },
  staleTime: Infinity,
  gcTime: Infinity,
};

/** Battle start comes with the page. The rest is fetched afterwards, into boxes of a fixed height, so nothing moves. */
function Lobby(game: Game): ReactNode {
  const t = useTranslate();
  const { data: parts, error, refetch } = useQuery(partsQuery);
  return (
    <>
      <h1 className="sr-only">SNSHero Revolution</h1>
      <div className="grid grid-cols-1 gap-3 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] md:grid-rows-[auto_auto_1fr] md:gap-x-4">
        <div className="h-14 md:col-start-2">{parts && <parts.PlayerBadge {...game} />}</div>
        <div className="h-32 overflow-hidden bg-ink text-canvas md:row-span-3 md:row-start-1 md:h-80">
          {parts && <parts.Marquee {...game} />}
        </div>
        <div className="min-h-14">{parts && <parts.AutoMatch {...game} />}</div>
        <div className="flex flex-col gap-2">
          <BattleButton {...game} />
          <div className="grid min-h-11 grid-cols-1">{parts && <parts.Formats {...game} />}</div>
        </div>
      </div>
      {parts ? <parts.Panels {...game} /> : !error && <Loading />}
      <ErrorNotice error={error} />
      {error && <Button onClick={() => refetch()}>{t(frameMessages.retry)}</Button>}
    </>
  );
}

function TitleScreen(): ReactNode {
  return (
    <>
      <p className="mt-17 grid h-32 place-items-center bg-ink text-center text-[44px] leading-none font-bold text-canvas uppercase md:mt-0 md:h-80 md:text-8xl">
        SNSHero
        <br />
        Revolution
      </p>
      <Loading />
    </>
  );
}

export function LobbyScreen(): ReactNode {
  return <WithGame screen={Lobby} loading={<TitleScreen />} />;
}
