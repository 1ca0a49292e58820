import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";
import { describeFormat } from "../formats/describe.ts";

/** A format's name and rules, before a battle. Without a `title`, Classic needs no word. */
export function FormatBrief(props: { format: Format; scored?: boolean; title?: string }): ReactNode {
  const { format, scored = true, title } = props;
  const t = useTranslate();
  if (format.id === CLASSIC_ID && !title) return null;
  return (
    <p data-testid="format-brief" className="border-l-4 border-accent bg-accent/5 px-2 py-1 text-xs">
      <b className="block">{title ?? t(format.name)}</b> {describeFormat(format, t, scored)}
    </p>
  );
}
