import type { Config } from "../../kernel/definition.ts";
import { type CarryOver, keep, LARGEST_COUNT, leave, takeWhole } from "../../systems/carry-over/allowance.ts";
import { areKnownCards, withRealLooks } from "../../systems/carry-over/battles.ts";
import { paidPastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { findFormat } from "../../systems/formats/offer.ts";
import { MAX_ROWS, runRulesSchema } from "./config.ts";
import { resolveFoe } from "./map.ts";
import { type RelicRule, relicRuleSchema } from "./relics/config.ts";
import { payForRun, relicsOffered } from "./run.ts";
import { playableRunSchema, type RelicRun, type RunRoom, relicRunSlice } from "./state.ts";

function modest(figure: number): number {
  return Math.min(figure, LARGEST_COUNT);
}

function relicIn({ relics }: Config, { id }: RelicRule): RelicRule | undefined {
  return relicRuleSchema.safeParse(relics.find((relic) => relic.id === id)).data;
}

/** Whatever the config lacks is left out, for the run's schema to miss. */
function rebuiltRoom(config: Config, room: RunRoom): object {
  if (room.kind === "rest") return { ...room, healed: modest(room.healed) };
  if (room.kind === "fight") {
    const [foeHp, block, energy, deals] = [room.foeHp, room.block, room.energy, room.deals].map(modest);
    return { ...room, foeHp, block, energy, deals, hand: withRealLooks(room.hand) };
  }
  const offer = { ...room, relic: room.relic && relicIn(config, room.relic), cards: withRealLooks(room.cards) };
  if (room.kind === "spoils") return { ...offer, gold: modest(room.gold) };
  return { ...offer, cardsSold: [...new Set(room.cardsSold)].filter((index) => index < room.cards.length) };
}

/** The player's way, cards, purse and format, under this config's terms, foes and relics. */
function rebuilt(config: Config, run: RelicRun): RelicRun | undefined {
  const { relicRun, relicFoes } = config;
  const { room } = run;
  const inRoom = !room || room.kind === "rest" ? [] : room.kind === "fight" ? room.hand : room.cards;
  if (!areKnownCards(config, [...run.deck, ...inRoom]) || !findFormat(config, run.format?.id)) return undefined;
  return playableRunSchema.safeParse({
    ...run,
    terms: runRulesSchema.parse(relicRun),
    pool: relicsOffered(config, relicRun.relicPool),
    foes: run.foes.map(({ id }) => {
      const entry = relicFoes.find((foe) => foe.id === id);
      return entry && resolveFoe(config, entry, run.format?.id);
    }),
    hp: Math.min(run.hp, relicRun.runHp),
    gold: modest(run.gold),
    relics: run.relics.map((relic) => relicIn(config, relic)),
    deck: withRealLooks(run.deck),
    room: room && rebuiltRoom(config, room),
  }).data;
}

/** These counts pay nothing and are ranked nowhere. */
function progress(carryOver: CarryOver): void {
  const { runs, wins, bestDepth } = relicRunSlice.read(carryOver.guest);
  if (runs === 0) return;
  const own = relicRunSlice.edit(carryOver);
  own.runs += modest(runs);
  own.wins += modest(Math.min(wins, runs));
  own.bestDepth = Math.max(own.bestDepth, Math.min(bestDepth, MAX_ROWS));
  keep(carryOver, "relicRuns", modest(runs));
}

/** A run is charged as if it were won, so making it easier gains nothing. */
function belongings(carryOver: CarryOver): undefined {
  const theirs = relicRunSlice.read(carryOver.guest).run;
  if (!theirs) return;
  if (relicRunSlice.read(carryOver.state).run) return leave(carryOver, "relicRun", "occupied");
  const run = rebuilt(carryOver.config, theirs);
  if (!run) return leave(carryOver, "relicRun", "unknown");
  if (!takeWhole(carryOver, "relicRun", payForRun(run.terms, run.map.length, true))) return;
  const own = relicRunSlice.edit(carryOver);
  Object.assign(own, { run, last: null, step: own.step + 1 });
}

export const relicRunCarryOver: CarryOverSteps = {
  paidTwice: (carryOver) => [paidPastCap(carryOver, "relicRun", carryOver.config.relicRun.snsPerDay)],
  progress,
  belongings,
};
