import { type ReactNode, useState } from "react";
import { callApi } from "@/lib/client/account/api.ts";
import { useOwnList } from "@/lib/client/fairness/queries.ts";
import { seenSeed } from "@/lib/client/fairness/seen-seeds.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { RevealedSeed } from "@/lib/game/publishing/odds/records.ts";
import { isIdle, rollsOf } from "@/lib/game/publishing/odds/verify.ts";
import { fairnessMessages as m } from "@/lib/i18n/fairness/messages.ts";
import { LocalTime } from "../odds/local-time.tsx";
import { Panel } from "../ui/panel.tsx";
import { OwnListView } from "./own-list.tsx";
import { SeedVerdict } from "./seed-verdict.tsx";

const PAGE_SIZE = 10;

interface Owner {
  config: Config;
  accountId: string;
}

/** Opening a seed verifies it. */
function SeedItem({ seed, isNewest, ...owner }: Owner & { seed: RevealedSeed; isNewest: boolean }): ReactNode {
  const t = useTranslate();
  const [open, setOpen] = useState(isNewest);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)} className="border-t">
      <summary className="py-3 text-[13px]">
        <b>{t(m.seedSummary, { number: seed.seedNumber, count: rollsOf(seed) })}</b>{" "}
        <span className="text-xs whitespace-nowrap text-mute">
          <LocalTime at={seed.revealedAt} />
        </span>
      </summary>
      {open && <SeedVerdict seed={seed} {...owner} />}
    </details>
  );
}

export function RevealedSeeds({ seedNumber, ...owner }: Owner & { seedNumber: number }): ReactNode {
  const t = useTranslate();
  const list = useOwnList([owner.accountId, "seeds", seedNumber], PAGE_SIZE, (query) =>
    callApi("GET /player/seeds", { query }),
  );
  return (
    <Panel title={t(m.revealedSeeds)}>
      <OwnListView
        list={list}
        empty={t(m.noSeeds)}
        shows={(seed) => !isIdle(seed, seenSeed(owner.accountId, seed.seedNumber))}
      >
        {(seeds) => (
          <div>
            {seeds.map((seed, index) => (
              <SeedItem key={seed.seedNumber} seed={seed} isNewest={index === 0} {...owner} />
            ))}
            <p className="border-t pt-3 text-xs text-mute">{t(m.idleLeftOut)}</p>
          </div>
        )}
      </OwnListView>
    </Panel>
  );
}
