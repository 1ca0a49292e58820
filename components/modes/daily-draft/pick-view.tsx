import { type ReactNode, useEffect, useRef, useState } from "react";
import { playCue } from "@/lib/client/audio/cue.ts";
import { PLACE } from "@/lib/client/audio/scores/battle.ts";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { DECK_SIZE, power } from "@/lib/game/engine/card.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { draftedHand, mostToSpend } from "@/lib/game/modes/daily-draft/picks.ts";
import type { DraftTry, OfferedCard } from "@/lib/game/modes/daily-draft/state.ts";
import { costOfPicks } from "@/lib/game/modes/daily-draft/status.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { draftMessages as m } from "@/lib/i18n/daily-draft/messages.ts";
import { CardTile } from "../../cards/card-tile.tsx";
import { cardName, describeAbility } from "../../cards/describe.ts";
import { describeFormat } from "../../formats/describe.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { Gauge } from "../../ui/gauge.tsx";
import { PlayStage } from "../../ui/play-layout.tsx";
import { FiveSlots } from "./five-slots.tsx";
import { TraitRace } from "./trait-race.tsx";
import { TryFrame, type TryProps } from "./try-frame.tsx";

/** Two lines about the card that is held up or, without one, about the day. */
function remarks(attempt: DraftTry, card: OfferedCard | undefined, t: Translate): (string | false)[] {
  const { format, traits, reserve } = attempt.terms;
  if (!card) return [describeFormat(format, t), traits.length > 0 && t(m.traitsHint, { count: format.traitFrom })];
  if (card.cost > mostToSpend(attempt)) return [t(m.reserve, { reserve })];
  const { element, cost, stats, level } = card;
  const facts = t(m.facts, { faction: t(factionNames[element]), cost, power: power(stats), level });
  return [facts, card.ability ? describeAbility(card.ability, t) : false];
}

function CostLeft({ attempt, picks }: { attempt: DraftTry; picks: OfferedCard[] }): ReactNode {
  const t = useTranslate();
  const cap = attempt.terms.format.costCap;
  if (cap === null) return null;
  const left = cap - costOfPicks({ picks });
  return (
    <div className="flex shrink-0 flex-col gap-0.5">
      <p className="flex items-baseline justify-between gap-2 text-xs">
        <b className="text-[13px]">{t(m.costLeft, { left, cap })}</b>
        {picks === attempt.picks && <span className="text-body">{t(m.mostNow, { most: mostToSpend(attempt) })}</span>}
      </p>
      <Gauge label={t(m.costLeft, { left, cap })} value={left} max={cap} color="var(--color-accent)" />
    </div>
  );
}

/** A tap holds a card up, and shows the deck, the cost and the traits as they would be with it. */
export function PickView({ offer, ...props }: TryProps & { offer: OfferedCard[] }): ReactNode {
  const { game, commander, attempt } = props;
  const { config } = game;
  const t = useTranslate();
  const [heldId, setHeldId] = useState<number>();
  const round = attempt.picks.length;
  const held = offer.find(({ id }) => id === heldId);
  const most = mostToSpend(attempt);
  const wanted = held && held.cost <= most ? held : undefined;
  const picks = wanted ? [...attempt.picks, wanted] : attempt.picks;

  // The button that took the last card is disabled again, and would drop the keyboard's place.
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (round > 0) group.current?.focus({ preventScroll: true });
  }, [round]);

  async function take({ id }: OfferedCard): Promise<void> {
    if (await commander.send({ type: "dailyDraft.pick", tryId: attempt.id, cardId: id })) playCue(PLACE);
  }

  const action = (
    <Button look="primary" disabled={!wanted || commander.busy} onClick={() => wanted && take(wanted)}>
      {wanted ? t(m.take, { name: cardName(config, wanted.id, t) }) : t(held ? m.tooDear : m.choose)}
    </Button>
  );
  return (
    <TryFrame {...props} title={t(m.pickNumber, { number: round + 1, total: DECK_SIZE })} action={action}>
      <PlayStage className="shrink-0!">
        <fieldset
          ref={group}
          tabIndex={-1}
          aria-label={t(m.offer)}
          className="grid min-w-0 grid-cols-3 gap-1 outline-none"
        >
          {offer.map((card) => (
            <button
              key={card.id}
              type="button"
              aria-pressed={card === held}
              disabled={commander.busy}
              onClick={() => setHeldId(card.id)}
              className={classes(
                "flex animate-rise flex-col border-2 p-0.5 transition-colors",
                card === held ? "border-accent bg-accent/10" : "border-transparent hover:bg-card",
                card.cost > most && "[&_[role=img]]:opacity-45 [&_[role=img]]:grayscale",
              )}
            >
              <CardTile config={config} fighter={at(draftedHand(attempt.terms, [card]), 0)} cost={card.cost}>
                {card.cost > most ? (
                  <b className="text-danger-deep">{t(m.tooDear)}</b>
                ) : (
                  <span className="text-body">{t(factionNames[card.element])}</span>
                )}
              </CardTile>
            </button>
          ))}
        </fieldset>
        <p role="status" className="grid min-h-11 content-center text-center text-[11px] leading-tight lg:text-[13px]">
          {remarks(attempt, held, t).map((line) => line && <span key={line}>{line}</span>)}
        </p>
      </PlayStage>
      <TraitRace terms={attempt.terms} picks={picks} />
      <CostLeft attempt={attempt} picks={picks} />
      <FiveSlots
        config={config}
        label={t(m.deck)}
        hand={draftedHand(attempt.terms, picks)}
        costs={picks.map(({ cost }) => cost)}
        tentative={round}
      />
    </TryFrame>
  );
}
