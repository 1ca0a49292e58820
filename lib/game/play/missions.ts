import type { Draft } from "../kernel/command.ts";
import type { GameEvent } from "../kernel/definition.ts";
import type { Counter } from "../systems/dailies/counters.ts";
import { progressKey } from "../systems/dailies/counters.ts";
import { countToday } from "../systems/wallet/daily.ts";

interface Counting {
  /** Where a player goes to do it. */
  href: string;
  amountIn(event: GameEvent): number | boolean;
}

function each(type: GameEvent["type"], href: string): Counting {
  return { href, amountIn: (event) => event.type === type };
}

/** How each counter counts. A mode feeds missions by emitting one of these events. */
export const COUNTING: Record<Counter, Counting> = {
  battlesFinished: {
    href: "/battle",
    amountIn: (event) => event.type === "battle.ended" && event.outcome !== "forfeit",
  },
  battlesWon: { href: "/battle", amountIn: (event) => event.type === "battle.ended" && event.outcome === "win" },
  cardsFlipped: {
    href: "/battle",
    // The placed card is among the flipped ones when a counter took it.
    amountIn: (event) =>
      event.type === "battle.moved" && event.mover === 0 && event.flipped.filter((cell) => cell !== event.cell).length,
  },
  cardsDrawn: each("draw", "/shop"),
  gearDrawn: each("gear.drawn", "/shop"),
  timesCared: each("hero.cared", "/hero"),
  timesDismantled: each("cards.dismantled", "/workshop"),
  timesFused: each("cards.fused", "/workshop"),
  minigamesCleared: { href: "/minigames", amountIn: (event) => event.type === "minigame.finished" && event.cleared },
};

/** Only what a mission on offer counts is tallied, which keeps a save small. */
export function trackEvents(draft: Draft): void {
  const counters = new Set(draft.config.missions.filter(({ retired }) => !retired).map(({ counts }) => counts));
  for (const event of draft.events) {
    // Practice and friendly battles pay nothing, not even by way of a mission, and show no first battle's tips.
    if (("mode" in event && event.mode === "practice") || ("friendly" in event && event.friendly)) continue;
    if (event.type === "battle.ended") draft.state.routine.taught = true;
    for (const counter of counters) {
      const amount = Number(COUNTING[counter].amountIn(event));
      if (amount > 0) countToday(draft, progressKey(counter), amount);
    }
  }
}
