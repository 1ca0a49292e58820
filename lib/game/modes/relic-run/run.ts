import type { Draft } from "../../kernel/command.ts";
import type { Config, EventOf } from "../../kernel/definition.ts";
import type { Stream } from "../../kernel/random.ts";
import type { Fighter } from "../../systems/cards/catalogue.ts";
import { CLASSIC_ID } from "../../systems/formats/ids.ts";
import { payCapped } from "../../systems/wallet/pay-capped.ts";
import { type RunRules, runRulesSchema } from "./config.ts";
import { type ActiveFight, collectGold, healRun, openFight } from "./fight.ts";
import { newRunFormat } from "./format.ts";
import { depthOf, drawMap } from "./map.ts";
import { type RelicRule, relicRuleSchema } from "./relics/config.ts";
import { sample } from "./sample.ts";
import { CARDS_OFFERED, currentNode, type Foe, foeAt, type RelicRun, type RunEnding, relicRunSlice } from "./state.ts";
import { isOfUse } from "./usefulness.ts";

/** The checks refuse an empty pool, but a config from before this mode has not been through them. */
export function isRelicRunOpen(config: Config): boolean {
  const { relicRun, features } = config;
  return relicRun.open && features.battlesOpen && relicsOffered(config, relicRun.relicPool).length > 0;
}

/** Those of `ids` that are not retired. */
export function relicsOffered({ relics }: Config, ids: (string | null)[]): RelicRule[] {
  return relics.filter(({ id, retired }) => !retired && ids.includes(id)).map((relic) => relicRuleSchema.parse(relic));
}

export function gainRelic(
  draft: Draft,
  run: RelicRun,
  relic: RelicRule,
  from: EventOf<"relicRun.gained">["from"],
): void {
  run.relics.push(relic);
  draft.events.push({ type: "relicRun.gained", relicId: relic.id, from });
}

export function newRun(draft: Draft, deck: Fighter[]): RelicRun {
  const { config } = draft;
  const { relicRun } = config;
  const { id, special, tiles } = newRunFormat(config);
  const run: RelicRun = {
    terms: runRulesSchema.parse(relicRun),
    ...(id !== CLASSIC_ID && { format: { id, special, tiles } }),
    pool: relicsOffered(config, relicRun.relicPool),
    ...drawMap(config, draft.random("map")),
    path: [],
    hp: relicRun.runHp,
    gold: relicRun.runGold,
    relics: [],
    deck,
    room: null,
  };
  for (const relic of relicsOffered(config, [relicRun.startingRelic])) gainRelic(draft, run, relic, "start");
  return run;
}

/** Cards on offer are the foes' own, so a run needs no copy of the catalogue. */
function offerFrom(foes: Foe[], stream: Stream): Fighter[] {
  const cards = new Map(foes.flatMap(({ hand }) => hand).map((card) => [card.cardId, card]));
  return sample([...cards.values()], CARDS_OFFERED, stream);
}

/** Nothing if the run has no use left for any relic of its pool. */
function drawRelic(run: RelicRun, stream: Stream): RelicRule | null {
  const useful = run.pool.filter((relic) => isOfUse(run, relic));
  return useful.length > 0 ? stream.pick(useful) : null;
}

/** Nothing outside a shop, or in one whose relic would be of no use. */
export function relicOnSale(run: RelicRun): RelicRule | undefined {
  return run.room?.kind === "shop" && isOfUse(run, run.room.relic) ? run.room.relic : undefined;
}

export function enterRoom(draft: Draft, run: RelicRun, lane: number): void {
  run.path.push(lane);
  const node = currentNode(run);
  const foe = foeAt(run, node);
  if (foe) {
    draft.events.push({ type: "relicRun.fought", beats: openFight(run, foe, draft.random("shuffle")).beats });
  } else if (node?.kind === "shop") {
    const stream = draft.random("shop");
    const ahead = run.map.slice(run.path.length).flatMap((nodes) => nodes.flatMap((each) => foeAt(run, each) ?? []));
    const cards = offerFrom(ahead, stream);
    const relic = drawRelic(run, stream) ?? stream.pick(run.pool);
    run.room = { kind: "shop", relic, relicSold: false, cards, cardsSold: [] };
  } else {
    run.room = { kind: "rest", healed: healRun(run, run.terms.restHeal) };
  }
}

/** Before the daily cap. */
export function payForRun({ snsPerRow, snsForBoss }: RunRules, depth: number, beatBoss: boolean): number {
  return depth * snsPerRow + (beatBoss ? snsForBoss : 0);
}

export function endRun(draft: Draft, run: RelicRun, outcome: RunEnding["outcome"]): void {
  const progress = relicRunSlice.edit(draft);
  const won = outcome === "win";
  const depth = won ? run.path.length : depthOf(run);
  const due = payForRun(run.terms, depth, won);
  const pay = payCapped(draft, due, draft.config.relicRun.snsPerDay, "relicRun", String(depth));
  const ending = { outcome, depth, rows: run.map.length, ...pay };
  const foe = run.room?.kind === "fight" ? foeAt(run, currentNode(run)) : undefined;
  progress.runs += 1;
  progress.wins += Number(won);
  progress.bestDepth = Math.max(progress.bestDepth, depth);
  progress.last = { ...ending, foe: foe ? { id: foe.id, cardId: foe.cardId } : null };
  progress.run = null;
  draft.events.push({ type: "relicRun.ended", ...ending });
}

export function winFight(draft: Draft, bout: ActiveFight): void {
  const { run, foe } = bout;
  const gold = collectGold(bout);
  const kind = currentNode(run)?.kind;
  if (kind === "boss") {
    endRun(draft, run, "win");
    return;
  }
  const stream = draft.random("spoils");
  const relic = kind === "elite" ? drawRelic(run, stream) : null;
  if (relic) gainRelic(draft, run, relic, "elite");
  run.room = { kind: "spoils", gold, relic, cards: offerFrom([foe], stream) };
}
