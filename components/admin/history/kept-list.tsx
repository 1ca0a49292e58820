import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Path } from "@/lib/game/kernel/problem.ts";
import { diff } from "@/lib/game/publishing/diff.ts";
import { versionsMessages as m } from "@/lib/i18n/admin/publishing.ts";
import { Panel } from "../../ui/panel.tsx";
import { useWording } from "../form/wording.ts";

const WHY_KEPT: Record<string, Localized> = { seasons: m.keptSeasons, banners: m.keptBanners, economy: m.keptDay };

function whyKept([section]: Path): Localized {
  return WHY_KEPT[String(section)] ?? m.keptOwned;
}

/** Where a rollback's `config` differs from the `old` version, and why. */
export function KeptList({ old, config }: { old: Config; config: Config }): ReactNode {
  const t = useTranslate();
  const wording = useWording(config);
  const paths = diff(old, config).flatMap(({ path, after }) => (after === undefined ? [] : [path]));
  if (paths.length === 0) return null;
  return (
    <Panel title={t(m.keeps)}>
      <dl className="flex flex-col gap-2 text-[13px]">
        {[...new Set(paths.map(whyKept))].map((why) => (
          <div key={why.en}>
            <dt className="font-bold">{t(why)}</dt>
            {paths
              .filter((path) => whyKept(path) === why)
              .map((path) => (
                <dd key={path.join()} className="text-body">
                  {wording.place(path)}
                </dd>
              ))}
          </div>
        ))}
      </dl>
    </Panel>
  );
}
