import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { BundleList } from "../../bundle/bundle-list.tsx";
import { castNameOf } from "./cast.ts";
import type { MeetingScene } from "./describe.ts";
import { Picture } from "./picture.tsx";

/** Who speaks, what they say and what they hand over. */
export function Speech({
  config,
  scene: { look, words, reward, gain },
}: {
  config: Config;
  scene: MeetingScene;
}): ReactNode {
  const t = useTranslate();
  return (
    <div className="flex animate-rise items-start gap-2 text-[13px] leading-snug short:text-xs">
      <Picture config={config} look={look} className="w-16 shrink-0 short:w-11" />
      <div className="flex min-w-0 flex-col gap-1">
        <p>
          <b className="block">[{castNameOf(config, look, t)}]</b>
          {words}
        </p>
        {reward && (
          <div className="flex flex-wrap items-center gap-x-2">
            <BundleList config={config} bundle={reward} />
            {gain && <b className="text-success-deep">{gain}</b>}
          </div>
        )}
      </div>
    </div>
  );
}
