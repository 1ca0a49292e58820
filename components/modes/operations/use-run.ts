import { useEffect, useEffectEvent, useState } from "react";
import { browserDevice } from "@/lib/client/guest/device.ts";
import type { Player } from "@/lib/client/host.ts";
import { createGuestOperations } from "@/lib/client/operations/guest-operations.ts";
import { accountOperations } from "@/lib/client/operations/host.ts";
import { outboxStore } from "@/lib/client/operations/outbox.ts";
import { type OperationRun, resumeRun } from "@/lib/client/operations/run.ts";
import { refreshPlayer, showPlayer } from "@/lib/client/shown-player.ts";
import type { Operation } from "@/lib/game/modes/operations/state.ts";

/** The last moment stays on the screen this long before the result. */
const AFTERGLOW_MS = 700;

function showSettled(player: Player): void {
  setTimeout(() => showPlayer(player), AFTERGLOW_MS);
}

/** Opens the operation once. To open it again, mount again. */
export function useOperationRun(
  { account, saveId }: Player,
  operation: Operation,
): { run?: OperationRun; error?: Error } {
  const [opened, setOpened] = useState<{ run?: OperationRun; error?: Error }>({});
  const open = useEffectEvent(() => {
    const host = account ? accountOperations(account.id) : createGuestOperations(browserDevice, saveId);
    return resumeRun({ operation, host, store: outboxStore(account?.id, operation), onSettled: showSettled });
  });
  useEffect(() => {
    const opening = open();
    opening.then(
      (run) => setOpened({ run: run ?? undefined }),
      (error) => {
        setOpened({ error });
        void refreshPlayer();
      },
    );
    return () =>
      void opening.then(
        (run) => run?.close(),
        () => {},
      );
  }, []);
  return opened;
}
