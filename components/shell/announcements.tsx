import { type ReactNode, useEffect } from "react";
import { gameChange } from "@/lib/client/game-change.ts";
import { lateResults } from "@/lib/client/late-results.ts";
import { useSignal } from "@/lib/client/signal.ts";
import { Loading } from "../ui/notice.tsx";
import { useLazy } from "./use-lazy.ts";

/** Takes the page's place when the game has changed under it, so that no tap, key or timer reaches the new one unseen. */
export function Announcements({ path, children }: { path: string; children: ReactNode }): ReactNode {
  const change = useSignal(gameChange);
  const [late] = useSignal(lateResults);
  const notice = useLazy(change, () => import("./game-change-notice.tsx"));
  const dialog = useLazy(late, () => import("./late-result.tsx"));
  useEffect(() => () => gameChange.set(undefined), [path]);
  // The sign-in form is where the notice would send the player.
  const holdsPage = change && !change.here && (path !== "/account" || Boolean(change.to.account));
  return (
    <>
      {change && notice ? <notice.GameChangeNotice {...change} holdsPage={holdsPage} /> : holdsPage && <Loading />}
      {late && dialog && <dialog.LateResultDialog result={late} path={path} />}
      {/* Until the result shows, a tap would buy again unseen. */}
      {late && !dialog && (
        <div className="fixed inset-0 z-10 grid place-items-center bg-canvas/80">
          <Loading />
        </div>
      )}
      {!holdsPage && children}
    </>
  );
}
