import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useServerNow } from "@/lib/client/live/use-server-now.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { SECOND_MS } from "@/lib/game/kernel/time.ts";
import type { QueueDelay } from "@/lib/game/modes/live/queue-delay.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { Notice } from "../../ui/notice.tsx";

export function QueueDelayNotice({ config, delay }: { config: Config; delay: QueueDelay }): ReactNode {
  const t = useTranslate();
  const seconds = Math.max(Math.ceil((delay.until - useServerNow()) / SECOND_MS), 0);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <Notice tone="warning">
      <b role="timer" aria-live="off">
        {t(m.queueAgainIn, { time })}
      </b>{" "}
      {t(m.whyDelayed, { aborts: delay.aborts, hours: config.liveBattles.liveAbortMemoryHours })}
    </Notice>
  );
}
