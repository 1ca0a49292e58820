// Measures the solver on fixed deals, beside plain alpha-beta over the ordinary engine. Times are CPU times.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import content from "../../lib/content/cards.json" with { type: "json" };
import type { Piece } from "../../lib/game/engine/board.ts";
import type { Stats } from "../../lib/game/engine/card.ts";
import { openingPosition, type Position } from "../../lib/game/engine/position.ts";
import { solve, solveInSteps } from "../../lib/game/engine/solver/solve.ts";
import { at, range, sum } from "../../lib/game/kernel/lists.ts";
import { createRandom } from "../../lib/game/kernel/random.ts";
import { orThrow } from "../../lib/server/http/problem.ts";
import { ANY_ABILITY, afterRandomMoves, plainAlphaBeta, randomPiece } from "../harness/solving.ts";
import { median } from "./figures.ts";

const { cards } = content;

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
    stats: stats.pick(cards).stats as Stats,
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

/** What a search under way holds, on average. It allocates its tables at the start, and they never grow. */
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

const [bare, gifted] = [deals(false), deals(true)];
const solveAll = (positions: Position[], combo: boolean): Run[] =>
  positions.map((position) => timed(() => orThrow(solve(position, { combo }))));

console.log(`${at(cpus(), 0).model}, Node.js ${process.versions.node}, ${options.deals} deals\n\nEmpty boards`);
console.table({
  "no abilities": summary(solveAll(bare, true)),
  "no abilities, no combos": summary(solveAll(bare, false)),
  abilities: summary(solveAll(gifted, true)),
});
console.log(`Memory: ${megabytesPerSearch(gifted).toFixed(2)} MB a search`);
compare("no abilities", bare);
compare("abilities", gifted);
