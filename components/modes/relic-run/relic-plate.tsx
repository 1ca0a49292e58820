import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { RelicRule } from "@/lib/game/modes/relic-run/relics/config.ts";
import { describeRelic } from "./describe.ts";
import { RunIcon } from "./icons.tsx";

export function RelicPlate({ name, relic }: { name: string; relic: RelicRule }): ReactNode {
  const t = useTranslate();
  return (
    <div className="flex min-w-0 items-center gap-2.5">
      <span className="grid size-10 shrink-0 place-items-center border border-ink bg-soft">
        <RunIcon name={relic.effect} className="size-6" />
      </span>
      <p className="min-w-0 text-xs text-body">
        <b className="block text-[13px] text-ink">{name}</b> {describeRelic(relic, t)}
      </p>
    </div>
  );
}
