import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";
import { describeFormat } from "../formats/describe.ts";

/** A format's name and rules, before a battle. Classic needs no word. */
export function FormatBrief({ format, scored = true }: { format: Format; scored?: boolean }): ReactNode {
  const t = useTranslate();
  if (format.id === CLASSIC_ID) return null;
  return (
    <p data-testid="format-brief" className="border-l-4 border-accent bg-accent/5 px-2 py-1 text-xs">
      <b className="block">{t(format.name)}</b> {describeFormat(format, t, scored)}
    </p>
  );
}
