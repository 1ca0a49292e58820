import type { GameEvent } from "../../play/events.ts";

interface Counting {
  /** Where a player goes to do it. */
  href: string;
  amountIn(event: GameEvent): number | boolean;
}

function each(type: GameEvent["type"], href: string): Counting {
  return { href, amountIn: (event) => event.type === type };
}

/** What a mission can count. A mode feeds missions by emitting one of these events. */
export const COUNTERS = {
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
} satisfies Record<string, Counting>;

export type Counter = keyof typeof COUNTERS;

export function progressKey(counter: Counter): string {
  return `did:${counter}`;
}
