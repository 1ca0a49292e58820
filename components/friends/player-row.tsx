import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Face } from "@/lib/contract/live.ts";
import type { SeenAt } from "@/lib/contract/moderation.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { titleOf } from "@/lib/game/systems/achievements/title.ts";
import { TitleTag } from "../achievements/title-tag.tsx";
import { CardArt } from "../cards/card-art.tsx";
import { ReportButton } from "../moderation/report-button.tsx";
import { nameOf } from "../modes/live/versus.tsx";
import { ErrorNotice } from "../ui/notice.tsx";

interface PlayerRowProps {
  config: Config;
  face: Face;
  seen: SeenAt;
  /** Goes under the name. */
  facts?: ReactNode;
  /** Of what its buttons last did. */
  error?: Error | null;
  /** The buttons. */
  children: ReactNode;
}

export function PlayerRows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="flex flex-col divide-y">{children}</ul>;
}

export function PlayerRow({ config, face, seen, facts, error, children }: PlayerRowProps): ReactNode {
  const t = useTranslate();
  const name = nameOf(face, t);
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1 py-2 first:pt-0 last:pb-0">
      <CardArt config={config} cardId={face.avatar} className="w-11 shrink-0 border bg-card" />
      <span className="grid min-w-0 flex-1 basis-20 justify-items-start text-xs leading-tight">
        <bdi className="text-sm font-bold wrap-anywhere">{name}</bdi>
        <TitleTag title={titleOf(config, face.title)} />
        {facts}
      </span>
      <span className="flex items-center gap-1">
        {children}
        <ReportButton seen={seen} name={name} className="-mr-3" />
      </span>
      {error && (
        <div className="w-full">
          <ErrorNotice error={error} />
        </div>
      )}
    </li>
  );
}
