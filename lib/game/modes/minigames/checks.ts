import type { Checks } from "../../kernel/checks.ts";
import { daily } from "../../kernel/checks.ts";
import type { Config } from "../../kernel/definition.ts";
import { type ConfigProblem, problem, repeated } from "../../kernel/problem.ts";
import { MAX_RETURN_PERCENT, slotOdds } from "./slot/odds.ts";

function* checkSlot({ minigames: { slotGame } }: Config): Iterable<ConfigProblem> {
  const path = ["minigames", "slotGame"];
  // The odds take each row for a card of its own.
  yield* repeated(
    slotGame.slotSymbols.map(({ cardId }) => cardId),
    (index) => [...path, "slotSymbols", index, "cardId"],
  );
  yield* repeated(slotGame.slotStakes, (index) => [...path, "slotStakes", index]);
  const { returned, ways } = slotOdds(slotGame);
  if (returned * 100 <= ways * MAX_RETURN_PERCENT) return;
  // Rounded up, so that it never reads as the limit itself.
  const percent = Math.ceil((returned * 10_000) / ways) / 100;
  yield problem("slot_return_too_high", [...path, "slotPairTimes"], { percent, limit: MAX_RETURN_PERCENT });
}

/** The slot loses on average, and a jackpot for every spin would hide all other gains, so a day counts one. */
function topPrize(slot: Config["minigames"]["slotGame"]): number {
  return Math.max(...slot.slotStakes) * Math.max(...slotOdds(slot).outcomes.map(({ times }) => times));
}

export const minigamesChecks: Checks = {
  problems: [checkSlot],
  gains: ({ minigames }) => [
    daily("minigame", ["minigames", "snsPerDay"], minigames.snsPerDay),
    daily("slot", ["minigames", "slotGame"], topPrize(minigames.slotGame)),
  ],
};
