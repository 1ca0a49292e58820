import { type Board, neighboursOf, type Owner, rival } from "../../engine/board.ts";
import { DECK_SIZE, mapSides, type Stats } from "../../engine/card.ts";
import {
  isOver,
  legalMoves,
  type Move,
  type Ply,
  type Position,
  play,
  playLegal,
  positionAfter,
  type Replay,
} from "../../engine/position.ts";
import type { Flip } from "../../engine/resolve.ts";
import { at, sum } from "../../kernel/lists.ts";
import type { Stream } from "../../kernel/random.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import { dealRuleset } from "../../systems/formats/deal.ts";
import { CLASSIC_FORMAT } from "../../systems/formats/offer.ts";
import type { Beat, Happening, Vitals } from "./events.ts";
import type { RelicRule } from "./relics/config.ts";
import { sample } from "./sample.ts";
import { currentNode, type Foe, foeAt, type RelicRun, type RunFight } from "./state.ts";

/** A fight being played on. The functions here change `run` and `fight`, and tell what they did in `beats`. */
export interface ActiveFight {
  run: RelicRun;
  fight: RunFight;
  foe: Foe;
  beats: Beat[];
}

/** How a turn's energy is spent: on Guard, and on Focus for each side of the card. */
export interface Spending {
  guard: number;
  focus: Stats;
}

export type Play = Move & Spending;

/** Keeps a side within what a saved hand can hold, however much energy relics give. */
export const MAX_FOCUS = 99;

/** Nothing unless the run is in a fight. */
export function boutOf(run: RelicRun): ActiveFight | undefined {
  const foe = foeAt(run, currentNode(run));
  return run.room?.kind === "fight" && foe ? { run, fight: run.room, foe, beats: [] } : undefined;
}

export function replayOf({ fight, foe }: ActiveFight): Replay<Fighter> {
  return { hands: [fight.hand, foe.hand], first: 0, moves: fight.moves, ruleset: fight.ruleset };
}

export function vitalsOf({ hp, gold, room }: RelicRun): Vitals {
  const { block, energy, foeHp } = room?.kind === "fight" ? room : { block: 0, energy: 0, foeHp: 0 };
  return { hp, block, energy, gold, foeHp };
}

export function foeDamage({ run, fight, foe }: ActiveFight): number {
  return foe.damage + fight.deals * run.terms.damagePerDeal;
}

export function costOf({ guard, focus }: Spending): number {
  return guard + sum(focus);
}

export function withFocus(card: Fighter, focus: Stats): Fighter {
  return { ...card, stats: mapSides(card.stats, (value, side) => value + focus[side]) };
}

/** A flip hurts the side that loses the card. */
function victimOf({ mover }: Ply, { kind }: Flip): Owner {
  return kind === "counter" ? mover : rival(mover);
}

export function flipsAgainst(ply: Ply, owner: Owner): number {
  return ply.flips.filter((flip) => victimOf(ply, flip) === owner).length;
}

function isAttack(board: Board, cell: number): boolean {
  return neighboursOf(cell).some((beside) => board[beside.cell]?.owner === 1);
}

/** The most HP that the player can lose by this move and Guard: to a counter, and then to the foe's next card. */
export function hpRisked(bout: ActiveFight, ply: Ply, guard: number): number {
  const { run, fight } = bout;
  if (flipsAgainst(ply, 1) * run.terms.heroDamage >= fight.foeHp) return 0;
  const replies = ply.after.turn === 1 ? legalMoves(ply.after) : [];
  const worstReply = Math.max(0, ...replies.map((move) => flipsAgainst(playLegal(ply.after, move), 0)));
  const firing = isAttack(ply.placed, ply.move.cell) ? run.relics.filter(({ hook }) => hook === "cardPlayed") : [];
  const lateBlock = sum(firing.map(({ effect, value }) => (effect === "block" ? value : 0)));
  const left = fight.block + guard * run.terms.guardBlock - flipsAgainst(ply, 0) * foeDamage(bout);
  return Math.max(-left, 0) + Math.max(worstReply * foeDamage(bout) - Math.max(left, 0) - lateBlock, 0);
}

/** Returns how much HP came back. */
export function healRun(run: RelicRun, amount: number): number {
  const healed = Math.min(amount, run.terms.runHp - run.hp);
  run.hp += healed;
  return healed;
}

function tell({ run, beats }: ActiveFight, what: Happening): void {
  beats.push({ what, vitals: vitalsOf(run) });
}

/** Each copy of a relic fires by itself, which is how duplicates stack. */
function fireRelics(bout: ActiveFight, hook: RelicRule["hook"]): void {
  const { run, fight } = bout;
  for (const { id, effect, value } of run.relics.filter((relic) => relic.hook === hook)) {
    let amount = value;
    if (effect === "healOnAttack") amount = healRun(run, value);
    else if (effect === "gold") run.gold += value;
    else fight[effect] += value;
    tell(bout, { kind: "relic", relicId: id, effect, amount });
  }
}

function startTurn(bout: ActiveFight): void {
  bout.fight.block = 0;
  bout.fight.energy = bout.run.terms.turnEnergy;
  tell(bout, { kind: "turn" });
  fireRelics(bout, "turnStart");
}

/** Nobody wins a board, so it has no tie-break. */
function dealBoard(run: RelicRun, foe: Foe, shuffle: Stream): Pick<RunFight, "hand" | "moves" | "ruleset"> {
  const hand = sample(run.deck, DECK_SIZE, shuffle);
  const ruleset = dealRuleset({ ...CLASSIC_FORMAT, ...run.format }, [hand, foe.hand], shuffle);
  return { hand, moves: [], ...(ruleset && { ruleset }) };
}

export function openFight(run: RelicRun, foe: Foe, shuffle: Stream): ActiveFight {
  const board = dealBoard(run, foe, shuffle);
  const fight: RunFight = { kind: "fight", foeHp: foe.hp, block: 0, energy: 0, deals: 0, ...board };
  run.room = fight;
  const bout = { run, fight, foe, beats: [] };
  startTurn(bout);
  // After the turn's start, whose reset would wipe out what these give.
  fireRelics(bout, "combatStart");
  return bout;
}

function isDecided({ run, fight }: ActiveFight): boolean {
  return run.hp === 0 || fight.foeHp === 0;
}

function hit(bout: ActiveFight, victim: Owner): void {
  const { run, fight } = bout;
  const blocked = victim === 0 ? Math.min(foeDamage(bout), fight.block) : 0;
  const damage = victim === 0 ? foeDamage(bout) - blocked : run.terms.heroDamage;
  fight.block -= blocked;
  if (victim === 0) run.hp = Math.max(run.hp - damage, 0);
  else fight.foeHp = Math.max(fight.foeHp - damage, 0);
  tell(bout, { kind: "flip", victim, damage, blocked });
}

/** Flips land one by one, and none counts once a side has fallen. */
function land(bout: ActiveFight, ply: Ply): void {
  bout.fight.moves.push(ply.move);
  tell(bout, { kind: "card", ...ply.move });
  for (const flip of ply.flips) if (!isDecided(bout)) hit(bout, victimOf(ply, flip));
}

/** The player's part of a turn. It has no dice in it, so a screen can show it before the host answers. */
export function playCard(bout: ActiveFight, { hand, cell, guard, focus }: Play): Refusal | undefined {
  const { run, fight } = bout;
  const cost = costOf({ guard, focus });
  if (cost > fight.energy) return refuse("run_short_of_energy", { energy: fight.energy });
  if (isRefusal(play(positionAfter(replayOf(bout)), { hand, cell }))) return refuse("illegal_move");
  fight.energy -= cost;
  fight.block += guard * run.terms.guardBlock;
  fight.hand[hand] = withFocus(at(fight.hand, hand), focus);

  const before = positionAfter(replayOf(bout));
  land(bout, playLegal(before, { hand, cell }));
  if (isAttack(before.board, cell) && run.hp > 0) fireRelics(bout, "cardPlayed");
}

/** Goes on until the player is due or a side has fallen. The player opens every board. */
export function playFoeTurns(bout: ActiveFight, chooseMove: (position: Position) => Move, shuffle: Stream): void {
  let position: Position = positionAfter(replayOf(bout));
  while (!isDecided(bout) && !isOver(position) && position.turn === 1) {
    const ply = playLegal(position, chooseMove(position));
    land(bout, ply);
    position = ply.after;
  }
  if (isDecided(bout)) return;
  if (isOver(position)) {
    const { run, fight, foe } = bout;
    Object.assign(fight, { deals: fight.deals + 1, ...dealBoard(run, foe, shuffle) });
    tell(bout, { kind: "deal" });
  }
  startTurn(bout);
}

/** Returns the gold gained. */
export function collectGold(bout: ActiveFight): number {
  const { run } = bout;
  const before = run.gold;
  run.gold += run.terms.winGold;
  tell(bout, { kind: "won", gold: run.terms.winGold });
  fireRelics(bout, "combatReward");
  return run.gold - before;
}
