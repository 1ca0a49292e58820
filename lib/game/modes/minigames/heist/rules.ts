import { inRounds, type RoundMove, type Rounds } from "../rounds.ts";
import type { HeistSettings } from "./config.ts";
import { generateLevel } from "./generate.ts";
import { atEntrance, destination, HEIST_MOVES, type Level, type Thief, watchedAt } from "./level.ts";

const POINTS_FOR_VAULT = 60;
const POINTS_PER_GUARD = 20;
export const POINTS_FOR_GEM = 50;

export interface HeistBoard {
  level: Level;
  thief: Thief;
}
export type HeistWorld = Rounds<HeistSettings, HeistBoard>;

/** The thief moves, then every guard does. Being seen after either is being caught. */
export const heist = inRounds<HeistSettings, HeistBoard>({
  deal(random, settings, rising): HeistBoard {
    const level = generateLevel(random, settings, rising(settings.heistFirstGuards, settings.heistLastGuards));
    return { level, thief: atEntrance(level) };
  },
  play({ level, thief }, input): RoundMove | undefined {
    const move = HEIST_MOVES[input];
    const cell = move && destination(level, thief.cell, move);
    if (cell === undefined) return undefined;
    const isSeen = (): boolean => watchedAt(level, thief.turn).includes(cell);
    thief.cell = cell;
    if (!isSeen()) thief.turn += 1;
    if (isSeen()) return { points: 0, ends: "failed" };
    thief.hasGem ||= cell === level.gem;
    if (cell !== level.vault) return { points: 0 };
    const points = POINTS_FOR_VAULT + POINTS_PER_GUARD * level.guards.length + (thief.hasGem ? POINTS_FOR_GEM : 0);
    return { points, ends: "solved" };
  },
  retry(board): void {
    board.thief = atEntrance(board.level);
  },
});
