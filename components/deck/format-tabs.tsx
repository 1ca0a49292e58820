import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { deckFor, deckLender } from "@/lib/game/systems/deck/by-format.ts";
import { isDeckReady } from "@/lib/game/systems/deck/repair.ts";
import { findFormat, formatsOnOffer, weekOf } from "@/lib/game/systems/formats/offer.ts";
import { deckMessages as m } from "@/lib/i18n/deck/messages.ts";
import { describeFormat } from "../formats/describe.ts";
import { Button } from "../ui/button.tsx";
import type { InFormat } from "./playing-cards.ts";

export function FormatTabs({ game, format }: InFormat): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const [week, nextWeek] = [weekOf(game)?.format, weekOf(game, 1)?.format];
  const lender = findFormat(config, deckLender(player, format.id)) ?? format;
  return (
    <div className="flex min-w-0 flex-col gap-1 lg:flex-1">
      <fieldset aria-label={t(m.format)} className="flex min-w-0 flex-wrap gap-1">
        {[...new Set([...formatsOnOffer(game), nextWeek ?? format, format])].map((tab) => (
          <Button
            key={tab.id}
            look={tab === format ? "primary" : "plain"}
            aria-pressed={tab === format}
            onClick={() => history.replaceState(null, "", `/deck?format=${tab.id}`)}
            className="flex-auto flex-col px-1! max-md:text-xs max-md:tracking-tighter"
          >
            {t(tab.name)}{" "}
            <small className="text-[11px] font-normal">
              {!isDeckReady(player, config, tab, deckFor(player, tab.id)) && (
                <b role="img" aria-label={t(m.needsRepair)}>
                  [!]{" "}
                </b>
              )}
              {tab === week ? t(m.thisWeek) : tab === nextWeek && t(m.nextWeek)}
            </small>
          </Button>
        ))}
      </fieldset>
      <p className="text-xs text-body">
        {describeFormat(format, t)}
        {lender !== format && ` · ${t(m.borrowed, { format: t(lender.name) })}`}
      </p>
    </div>
  );
}
