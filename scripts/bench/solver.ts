// Measures the solver on fixed deals, beside the release's and beside plain alpha-beta. Times are CPU times.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { defaultContent } from "../../lib/content/index.ts";
import type { Piece } from "../../lib/game/engine/board.ts";
import { ELEMENTS } from "../../lib/game/engine/card.ts";
import { moveSearchOf } from "../../lib/game/engine/opponent.ts";
import { openingPosition, type Position } from "../../lib/game/engine/position.ts";
import { solve, solveInSteps } from "../../lib/game/engine/solver/solve.ts";
import { fastRandom, shuffled } from "../../lib/game/kernel/fast-random.ts";
import { at, range, sum } from "../../lib/game/kernel/lists.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { readConfig } from "../../lib/game/play/config.ts";
import { filledDeck, picksOf } from "../../lib/game/systems/adviser/candidates.ts";
import { toFighter } from "../../lib/game/systems/cards/catalogue.ts";
import { dealRuleset, printedHand } from "../../lib/game/systems/formats/deal.ts";
import { STANDARD_ID } from "../../lib/game/systems/formats/ids.ts";
import { CLASSIC_FORMAT, findFormat } from "../../lib/game/systems/formats/offer.ts";
import { orThrow } from "../../lib/server/http/problem.ts";
import { ANY_ABILITY, afterRandomMoves, plainAlphaBeta, randomPiece } from "../harness/solving.ts";
import { median } from "./figures.ts";
import { importFromRelease, RELEASE } from "./release.ts";

const config = readConfig(defaultContent);
const { cards } = config;

const { values: options } = parseArgs({
  options: { deals: { type: "string", default: "30" }, plies: { type: "string", default: "2" } },
});
const random = createRandom("solver benchmark");

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

/** The game's own stats. With abilities, seven cards in eight get one: far more than in any real deck. */
function deals(withAbilities: boolean): Position[] {
  const [stats, abilities] = [random("stats"), random("abilities")];
  const piece = (): Piece => ({
    ...(withAbilities && randomPiece(abilities, { highest: 9, abilities: ANY_ABILITY })),
    stats: stats.pick(cards).stats,
  });
  return range(Number(options.deals)).map(() => openingPosition([range(5).map(piece), range(5).map(piece)], 0));
}

interface Run {
  value: number;
  nodes: number;
  ms: number;
}

function timed(work: () => Omit<Run, "ms">): Run {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { ...result, ms: (user + system) / 1000 };
}

function summary(runs: Run[]): Record<string, number> {
  const [times, nodes] = [runs.map((run) => run.ms), runs.map((run) => run.nodes)];
  return {
    "median ms": Number(median(times).toFixed(1)),
    "worst ms": Math.round(Math.max(...times)),
    "median nodes": Math.round(median(nodes)),
    "worst nodes": Math.max(...nodes),
  };
}

function bytesInUse(): number {
  // Twice, because the first pass frees array buffers in the background.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What a search holds, on average, while it waits for its next turn. */
function megabytesPerSearch(positions: Position[]): number {
  const before = bytesInUse();
  const searches = positions.map((position) => solveInSteps(position));
  for (const search of searches) search.next();
  return (bytesInUse() - before) / searches.length / 1e6;
}

function compare(name: string, openings: Position[]): void {
  const stream = random("moves");
  const positions = openings.map((opening) => afterRandomMoves(stream, opening, Number(options.plies)));
  const fast = positions.map((position) => timed(() => orThrow(solve(position))));
  const plain = positions.map((position) => timed(() => plainAlphaBeta(position, position.turn)));
  if (fast.some(({ value }, deal) => value !== at(plain, deal).value)) throw new Error("The two searches disagree");
  const speedUp = sum(plain.map((run) => run.ms)) / sum(fast.map((run) => run.ms));
  console.log(`\n${options.plies} moves in, ${name}: the same values, ${speedUp.toFixed(0)} times faster in all`);
  console.table({ solver: summary(fast), "plain alpha-beta": summary(plain) });
}

/** Decks that spend their cap, most of them with a trait. */
function standardDeals(): Position[] {
  const format = findFormat(config, STANDARD_ID) ?? CLASSIC_FORMAT;
  const ground = { config, format, dice: fastRandom(1) };
  const picks = picksOf(
    ground,
    cards.map(({ id }) => id),
    () => 0,
  );
  const hand = (): Piece[] => {
    const deck = filledDeck(ground, picks, [], ground.dice.pick([...ELEMENTS, "none"] as const), 200) ?? [];
    return deck.length > 0
      ? printedHand(
          config,
          format,
          deck.map(({ cardId }) => cardId),
        )
      : hand();
  };
  return range(Number(options.deals)).map(() => {
    const hands = [hand(), hand()] as const;
    return openingPosition(hands, 0, dealRuleset(format, hands, ground.dice));
  });
}

function classicDeals(): Position[] {
  const stream = random("classic");
  const hand = (): Piece[] =>
    shuffled(cards, stream)
      .slice(0, 5)
      .map((card) => toFighter(card));
  return range(Number(options.deals)).map(() => openingPosition([hand(), hand()], 0));
}

/** Deal by deal in turn, so that a busy machine slows all alike. The first round only warms the code up. */
async function besideRelease(): Promise<void> {
  const release: { solve: typeof solve } = await importFromRelease("lib/game/solver/solve.ts");
  const [classic, standard] = [classicDeals(), standardDeals()];
  const round = (deal: number): Record<string, Run> => ({
    [`${RELEASE}, Classic`]: timed(() => orThrow(release.solve(at(classic, deal)))),
    "today, Classic": timed(() => orThrow(solve(at(classic, deal)))),
    "today, a best move in Standard": timed(() => orThrow(solve(at(standard, deal), moveSearchOf(at(standard, deal))))),
  });
  range(3).map(round);
  const rounds = classic.map((_, deal) => Object.values(round(deal)));
  if (rounds.some(([before, today]) => before?.value !== today?.value)) throw new Error("The two solvers disagree");
  const timeOf = (row: number): number => sum(rounds.map((runs) => at(runs, row).ms));
  console.log("Empty boards of the game's own cards");
  const rows = Object.keys(round(0)).map((name, row) => [
    name,
    {
      ...summary(rounds.map((runs) => at(runs, row))),
      "share of the release's time": Number((timeOf(row) / timeOf(0)).toFixed(2)),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

const [bare, gifted] = [deals(false), deals(true)];
const solveAll = (positions: Position[], combo: boolean): Run[] =>
  positions.map((position) => timed(() => orThrow(solve(position, { combo }))));

console.log(`${at(cpus(), 0).model}, Node.js ${process.versions.node}, ${options.deals} deals\n`);
await besideRelease();
console.log("Empty boards of made-up cards");
console.table({
  "no abilities": summary(solveAll(bare, true)),
  "no abilities, no combos": summary(solveAll(bare, false)),
  abilities: summary(solveAll(gifted, true)),
});
console.log(`Memory: ${megabytesPerSearch(gifted).toFixed(2)} MB a search`);
compare("no abilities", bare);
compare("abilities", gifted);
