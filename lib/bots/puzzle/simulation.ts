import { type Move, positionAfter } from "../../game/engine/position.ts";
import { fastRandom, SEED_RANGE } from "../../game/kernel/fast-random.ts";
import { at } from "../../game/kernel/lists.ts";
import { isRefusal } from "../../game/kernel/refusal.ts";
import { sameMove } from "../../game/modes/puzzle/make.ts";
import { type FoundPuzzle, findPuzzle } from "../../game/modes/puzzle/themed/find.ts";
import { puzzleRatingOf, type Ticket, themedSlice } from "../../game/modes/puzzle/themed/state.ts";
import { BotRefused } from "../bot-player.ts";
import type { BotSimulation } from "../simulation.ts";
import { PUZZLE_SOLVERS } from "./solvers.ts";

const RATED_PUZZLES = 20;
const AIMS = [800, 1100, 1400, 1700];

/** One solver earns a rating. Then every solver tries a puzzle of each aim, whatever its rating. */
export const puzzleSimulation: BotSimulation = async (bot, index) => {
  const solvers = Object.entries(PUZZLE_SOLVERS);
  const [name, solver] = at(solvers, index % solvers.length);
  const dice = fastRandom(bot.dice.below(SEED_RANGE));
  function find(seed: number, aim: number): FoundPuzzle {
    const puzzle = findPuzzle({ theme: "mix", seed, aim, weights: bot.config.themedPuzzles.estimate });
    if (isRefusal(puzzle)) throw new BotRefused("a puzzle", puzzle);
    return puzzle;
  }
  const waiting = (): Ticket | undefined => themedSlice.read(bot.state).themes.mix;

  await bot.send({ type: "puzzle.open", theme: "mix" });
  for (let ticket = waiting(); ticket && ticket.tried < RATED_PUZZLES; ticket = waiting()) {
    const { deal, setup } = find(ticket.seed, ticket.aim);
    await bot.send({
      type: "puzzle.attempt",
      theme: "mix",
      seed: ticket.seed,
      deal,
      move: solver(positionAfter(setup), dice),
    });
  }
  bot.verify();

  const shares = AIMS.map((aim) => {
    const { setup, answers } = find(dice.below(SEED_RANGE), aim);
    const wins = (move: Move): boolean => answers.some((answer) => sameMove(answer, move));
    const solved = solvers.filter(([, each]) => wins(each(positionAfter(setup), dice)));
    return [`solvedAt${aim}`, solved.length / solvers.length];
  });
  const { rating } = puzzleRatingOf(themedSlice.read(bot.state), bot.config);
  return {
    won: rating > bot.config.themedPuzzles.startingRating,
    figures: { ...Object.fromEntries(shares), [`${name}Rating`]: rating },
  };
};
