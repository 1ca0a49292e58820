import type { ReactNode } from "react";
import { isVisitingGuest, playsAccount } from "@/lib/client/account/session.ts";
import { type Game, useGame } from "@/lib/client/game.ts";
import { gameIdOf } from "@/lib/client/game-change.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { switchProfile } from "@/lib/client/player.ts";
import { isUnanswered } from "@/lib/client/refused.ts";
import { refreshPlayer } from "@/lib/client/shown-player.ts";
import { frameMessages as m } from "@/lib/i18n/shell/frame.ts";
import { SaveRescue } from "../backup/save-rescue.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorNotice, Loading } from "../ui/notice.tsx";

interface WithGameProps {
  /** Without one, the game loads and `loading` stays. */
  screen: ((game: Game) => ReactNode) | undefined;
  /** It is in the page's HTML, so it shows before any script has arrived. */
  loading?: ReactNode;
  /** The screen does as well with the last known game, so a lost connection is no news. */
  worksOffline?: boolean;
}

/** Gives a screen its loading, error and offline states. */
export function WithGame({ screen: Screen, loading = <Loading />, worksOffline }: WithGameProps): ReactNode {
  const t = useTranslate();
  const { game, error: fault } = useGame();
  const error = game && worksOffline && isUnanswered(fault) ? null : fault;
  if (!Screen || (!game && !error)) return loading;
  return (
    <>
      <ErrorNotice error={error} />
      <SaveRescue error={error} />
      {error && playsAccount() && <Button onClick={() => switchProfile("guest")}>{t(m.playAsGuest)}</Button>}
      {isVisitingGuest() && <Button onClick={() => switchProfile("account")}>{t(m.backToAccount)}</Button>}
      {game ? <Screen key={gameIdOf(game.player)} {...game} /> : <Button onClick={refreshPlayer}>{t(m.retry)}</Button>}
    </>
  );
}
