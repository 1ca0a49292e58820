import { power } from "../../engine/card.ts";
import type { Config } from "../../kernel/definition.ts";
import { at, sum } from "../../kernel/lists.ts";
import type { Stream } from "../../kernel/random.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import { type Fighter, findCard, toFighter } from "../cards/catalogue.ts";
import { copiesOf } from "../collection/collection.ts";
import { type DeckOwner, deckFor } from "../deck/by-format.ts";
import type { Format } from "../formats/config.ts";
import { checkCap, checkTrait } from "../formats/costs.ts";
import { countedIn, withFormat } from "../formats/deal.ts";
import { type Holder, ownedFighter, ownedFighters } from "../growth/bonuses.ts";

/** Each AI card is one of this many that come closest to the power wanted, so that hands vary. */
const CANDIDATES = 6;

/** The player's deck as it plays. A guest's may hold a card of another installation. */
export function deckHand(player: Holder & { deck: number[] }, config: Config): Fighter[] | Refusal {
  const missing = player.deck.find((cardId) => !ownedFighter(player, config, cardId));
  return missing === undefined
    ? ownedFighters(player, config, player.deck)
    : refuse("unknown_card", { cardId: missing });
}

/** The player's deck for a format, or another `deck`, as it plays there. One that no longer fits is refused, and stays as it is. */
export function formatHand(
  player: Holder & DeckOwner,
  config: Config,
  format: Format,
  deck = deckFor(player, format.id),
): Fighter[] | Refusal {
  const gone = deck.find((cardId) => copiesOf(player.cards, cardId) === 0);
  if (gone !== undefined) return refuse("card_not_owned", { cardId: gone });
  const hand = deckHand({ ...player, deck }, config);
  if (isRefusal(hand)) return hand;
  return (
    checkCap(config, format, deck) ??
    checkTrait(config, format, deck) ??
    withFormat(
      config,
      format,
      hand.map((card) => countedIn(config, format, card)),
    )
  );
}

export function handPower(hand: readonly Pick<Fighter, "stats">[]): number {
  return sum(hand.map(({ stats }) => power(stats)));
}

/** The card in its edition, without growth, gear or skin. */
export function bare(config: Config, fighter: Fighter): Fighter {
  const card = findCard(config, fighter.cardId);
  return card ? toFighter(card, fighter.rarity) : fighter;
}

/** Five different cards that answer `against`, one for one. Bonuses are not answered, which would cancel them. */
export function answeringHand(config: Config, against: Fighter[], powerPercent: number, stream: Stream): Fighter[] {
  const pool = config.cards.filter((card) => !card.retired);
  const hand: Fighter[] = [];
  for (const fighter of against) {
    const wanted = power(bare(config, fighter).stats) * powerPercent;
    const ranked = pool
      .filter((card) => !hand.some(({ cardId }) => cardId === card.id))
      .map((card) => ({ card, gap: Math.abs(power(card.stats) * 100 - wanted) }))
      .sort((a, b) => a.gap - b.gap);
    const widestGap = at(ranked, Math.min(CANDIDATES, ranked.length) - 1).gap;
    hand.push(toFighter(stream.pick(ranked.filter(({ gap }) => gap <= widestGap)).card));
  }
  return hand;
}
