import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { DECK_SIZE } from "@/lib/game/engine/card.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { toFighter } from "@/lib/game/systems/cards/catalogue.ts";
import type { Card } from "@/lib/game/systems/cards/config.ts";
import type { Format } from "@/lib/game/systems/formats/config.ts";
import { costOfCard, tallyDeck, traitsIn } from "@/lib/game/systems/formats/costs.ts";
import { rulesPageMessages as m } from "@/lib/i18n/formats/rules-page.ts";
import { CardFace } from "../cards/card-face.tsx";
import { describeTrait } from "../formats/describe.ts";
import { classes } from "../ui/classes.ts";
import { Panel } from "../ui/panel.tsx";

/** The cheapest five of a faction that has a trait, and the dearest five of the rest. */
export function cardsToPrice(config: Config, format: Format): Card[] {
  const faction = traitsIn(config, format)[0]?.element;
  const byCost = config.cards
    .filter(({ retired }) => !retired)
    .sort((a, b) => costOfCard(config, a.id) - costOfCard(config, b.id));
  const cheap = byCost.filter(({ element }) => !faction || element === faction).slice(0, DECK_SIZE);
  return [...cheap, ...byCost.filter((card) => !cheap.includes(card)).slice(-DECK_SIZE)];
}

/** A deck to put together, priced as the game would price it. */
export function CostExample({ config, format }: { config: Config; format: Format }): ReactNode {
  const t = useTranslate();
  const [deck, setDeck] = useState<number[]>([]);
  const { cost, cap, trait, fits } = tallyDeck(config, format, deck);
  const toggle = (id: number): void =>
    setDeck(deck.includes(id) ? deck.filter((other) => other !== id) : [...deck, id].slice(-DECK_SIZE));
  return (
    <Panel title={t(m.costs)}>
      <p className="text-body">
        {t(m.costsIntro, { format: t(format.name), cap: format.costCap ?? 0, extra: format.noTraitAllowance })}
      </p>
      <div className="grid max-w-lg grid-cols-5 gap-1.5">
        {cardsToPrice(config, format).map((card) => (
          <button
            key={card.id}
            type="button"
            aria-pressed={deck.includes(card.id)}
            onClick={() => toggle(card.id)}
            className={classes(deck.includes(card.id) && "outline-3 outline-ink")}
          >
            <CardFace config={config} fighter={toFighter(card)} cost={costOfCard(config, card.id)} />
          </button>
        ))}
      </div>
      <div role="status" className="min-h-10">
        <p className={classes("font-bold", !fits && "text-danger-deep")}>
          {t(m.tally, { count: deck.length, cost, cap: cap ?? 0 })} {!fits && t(m.overCap)}
        </p>
        {trait && `${t(trait.name)}: ${describeTrait(trait, t)}`}
      </div>
    </Panel>
  );
}
