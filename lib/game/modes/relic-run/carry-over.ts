import type { Config } from "../../kernel/definition.ts";
import { type Carry, keep, LARGEST_COUNT, leave, takeWhole } from "../../systems/carry-over/allowance.ts";
import { areKnownCards, withRealLooks } from "../../systems/carry-over/battles.ts";
import { paidPastCap } from "../../systems/carry-over/paid-twice.ts";
import type { CarryOverSteps } from "../../systems/carry-over/steps.ts";
import { MAX_ROWS, termsSchema } from "./config.ts";
import { resolveFoe } from "./map.ts";
import { type RelicRule, relicRuleSchema } from "./relics/config.ts";
import { payFor, relicsOffered } from "./run.ts";
import { playableRunSchema, type Room, type Run, relicRunSlice } from "./state.ts";

function modest(figure: number): number {
  return Math.min(figure, LARGEST_COUNT);
}

function relicIn({ relics }: Config, { id }: RelicRule): RelicRule | undefined {
  return relicRuleSchema.safeParse(relics.find((relic) => relic.id === id)).data;
}

/** Whatever the config lacks is left out, for the run's schema to miss. */
function rebuiltRoom(config: Config, room: Room): object {
  if (room.kind === "rest") return { ...room, healed: modest(room.healed) };
  if (room.kind === "fight") {
    const [foeHp, block, energy, deals] = [room.foeHp, room.block, room.energy, room.deals].map(modest);
    return { ...room, foeHp, block, energy, deals, hand: withRealLooks(room.hand) };
  }
  const offer = { ...room, relic: room.relic && relicIn(config, room.relic), cards: withRealLooks(room.cards) };
  if (room.kind === "spoils") return { ...offer, gold: modest(room.gold) };
  return { ...offer, cardsSold: [...new Set(room.cardsSold)].filter((index) => index < room.cards.length) };
}

/** The player's way, cards and purse, under this config's terms, foes and relics. */
function rebuilt(config: Config, run: Run): Run | undefined {
  const { relicRun, relicFoes } = config;
  const { room } = run;
  const inRoom = !room || room.kind === "rest" ? [] : room.kind === "fight" ? room.hand : room.cards;
  if (!areKnownCards(config, [...run.deck, ...inRoom])) return undefined;
  return playableRunSchema.safeParse({
    ...run,
    terms: termsSchema.parse(relicRun),
    pool: relicsOffered(config, relicRun.relicPool),
    foes: run.foes.map(({ id }) => {
      const entry = relicFoes.find((foe) => foe.id === id);
      return entry && resolveFoe(config, entry);
    }),
    hp: Math.min(run.hp, relicRun.runHp),
    gold: modest(run.gold),
    relics: run.relics.map((relic) => relicIn(config, relic)),
    deck: withRealLooks(run.deck),
    room: room && rebuiltRoom(config, room),
  }).data;
}

/** These counts pay nothing and are ranked nowhere. */
function progress(carry: Carry): void {
  const { runs, wins, bestDepth } = relicRunSlice.read(carry.guest);
  if (runs === 0) return;
  const own = relicRunSlice.edit(carry);
  own.runs += modest(runs);
  own.wins += modest(Math.min(wins, runs));
  own.bestDepth = Math.max(own.bestDepth, Math.min(bestDepth, MAX_ROWS));
  keep(carry, "relicRuns", modest(runs));
}

/** A run is charged as if it were won, so making it easier gains nothing. */
function belongings(carry: Carry): undefined {
  const theirs = relicRunSlice.read(carry.guest).run;
  if (!theirs) return;
  if (relicRunSlice.read(carry.state).run) return leave(carry, "relicRun", "occupied");
  const run = rebuilt(carry.config, theirs);
  if (!run) return leave(carry, "relicRun", "unknown");
  if (!takeWhole(carry, "relicRun", payFor(run.terms, run.map.length, true))) return;
  const own = relicRunSlice.edit(carry);
  Object.assign(own, { run, last: null, step: own.step + 1 });
}

export const relicRunCarryOver: CarryOverSteps = {
  paidTwice: (carry) => [paidPastCap(carry, "relicRun", carry.config.relicRun.snsPerDay)],
  progress,
  belongings,
};
