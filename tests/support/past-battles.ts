import type { PastBattle } from "../../lib/contract/history.ts";
import type { GameEvent } from "../../lib/game/kernel/definition.ts";
import { at, range } from "../../lib/game/kernel/lists.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { HOUR_MS } from "../../lib/game/kernel/time.ts";
import { BATTLE_MODES } from "../../lib/game/systems/battle/modes.generated.ts";
import { OUTCOMES } from "../../lib/game/systems/battle/state.ts";
import { randomBattle } from "./reviewing.ts";

const { replay: MODEL } = randomBattle("past", { plies: 0 });

interface Facts extends Partial<PastBattle> {
  at: number;
  deck?: number[];
  formatId?: string;
}

/** Only its facts make sense: no card was played in it. */
export function pastBattle({ deck = [1, 2, 3, 4, 5], formatId, ...facts }: Facts): PastBattle {
  const hand = MODEL.hands[0].map((card, index) => ({ ...card, cardId: at(deck, index) }));
  const ruleset = formatId && { ruleset: { formatId, special: [], tiles: [], tieBreak: "draw" as const } };
  const replay: PastBattle["replay"] = { ...MODEL, rules: 1, hands: [hand, MODEL.hands[1]], ...(ruleset || {}) };
  return { id: 1, mode: "ranked", rival: { kind: "computer" }, outcome: "win", paid: 0, replay, ...facts };
}

export function endingOf({ mode, rival, outcome, paid, rated, replay }: PastBattle): GameEvent {
  return { type: "battle.ended", battleId: null, mode, rival, outcome, paid, capped: false, rated, replay };
}

/** The oldest first, in every mode, with 20 decks in any order and ratings that are reset now and then. */
export function mixedBattles(count: number, until: number, hoursApart: number): PastBattle[] {
  const stream = createRandom("mixed")("battles");
  const ratings = new Map<string | undefined, number>();
  return range(count).map((index) => {
    const mode = stream.below(2) ? "ranked" : stream.pick(BATTLE_MODES);
    const formatId = stream.pick([undefined, undefined, "standard", "same-plus", "sameAce"].map((id) => ({ id }))).id;
    const [first, turn] = [1 + 5 * stream.below(20), stream.below(5)];
    const change = stream.below(41) - 20;
    const rating = (stream.below(12) > 0 ? (ratings.get(formatId) ?? 1000) : 1000) + change;
    const isRated = mode === "ranked" && (!formatId || formatId === "standard");
    if (isRated) ratings.set(formatId, rating);
    return pastBattle({
      id: index + 1,
      at: until - Math.round((count - 1 - index) * hoursApart * HOUR_MS),
      mode,
      formatId,
      deck: range(5).map((place) => first + ((place + turn) % 5)),
      outcome: stream.pick(OUTCOMES),
      rival: mode === "live" ? { kind: "person", dealt: stream.below(2) > 0 } : { kind: "computer" },
      ...(isRated && { rated: { rating, change } }),
    });
  });
}
