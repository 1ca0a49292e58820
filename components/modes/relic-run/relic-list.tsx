import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { RelicRule } from "@/lib/game/modes/relic-run/relics/config.ts";
import { relicMessages } from "@/lib/i18n/relic-run/relics.ts";
import { relicName, stacksOf } from "./describe.ts";
import { RelicPlate } from "./relic-plate.tsx";

export function RelicList({ config, relics }: { config: Config; relics: RelicRule[] }): ReactNode {
  const t = useTranslate();
  if (relics.length === 0) return <p className="text-mute">{t(relicMessages.none)}</p>;
  return (
    <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,16rem),1fr))] gap-2">
      {stacksOf(relics).map(({ relic, copies }) => (
        <li key={relic.id}>
          <RelicPlate name={`${relicName(config, relic.id, t)}${copies > 1 ? ` ×${copies}` : ""}`} relic={relic} />
        </li>
      ))}
    </ul>
  );
}
