import * as z from "zod/mini";
import type { Applied, Apply, Context, Draft } from "../../kernel/command.ts";
import type { PlayerState } from "../../kernel/definition.ts";
import { isRefusal, type Refusal, refuse } from "../../kernel/refusal.ts";
import type { BundleSetting } from "../../systems/bundle/config.ts";
import { giveBundle } from "../../systems/bundle/give.ts";
import { packFinds, settleLoadout } from "../../systems/loadout/deployment.ts";
import { payCapped } from "../../systems/wallet/pay-capped.ts";
import { transact } from "../../systems/wallet/wallet.ts";
import { percentOf, TICKS_PER_SECOND } from "./field/geometry.ts";
import { bagValue } from "./field/loot.ts";
import type { World } from "./field/world.ts";
import { recordExtraction } from "./records.ts";
import { type Checkpoint, isPlayable, replaySegment, type Segment } from "./segments.ts";
import { type Operation, type OperationResult, operationsSlice } from "./state.ts";

/** The little of a snapshot that settling reads. Every later version of the rules has to keep these fields. */
type Outcome = Pick<World, "tick" | "kills" | "bag" | "bossBeaten"> & { hero: { medkits: number } };

function untouched({ setup: { kit, medkits } }: Operation): Outcome {
  return { tick: 0, kills: 0, bag: kit.bag.items, bossBeaten: false, hero: { medkits: medkits.count } };
}

/** A fallen boss counts however the operation ends. */
function conquer(draft: Draft, regionId: string): BundleSetting | undefined {
  const { conquered } = operationsSlice.edit(draft);
  const region = draft.config.operationRegions.find(({ id }) => id === regionId);
  if (!region || conquered.includes(regionId)) return undefined;
  conquered.push(regionId);
  giveBundle(draft, region.firstKillReward, "operationBoss", regionId);
  return region.firstKillReward;
}

function settle(draft: Draft, operation: Operation, ending: OperationResult["ending"], outcome: Outcome): void {
  const { id, choice, stake, recoveryPercent, setup } = operation;
  const { bag, hero, kills, tick } = outcome;
  const isHome = ending === "extracted" || ending === "recalled";
  if (!choice.free) settleLoadout(draft, { kind: isHome ? "home" : "lost", bag, medkitsLeft: hero.medkits });
  else if (isHome) packFinds(draft, bag);
  if (ending === "recalled") transact(draft, stake, "operationStake", choice.sizeId);

  const worth = isHome ? bagValue(outcome) : 0;
  const value = ending === "extracted" ? percentOf(worth, recoveryPercent) : worth;
  const cap = draft.config.operations.recoveryPerDay;
  const { paid, capped } = payCapped(draft, value - worth, cap, "operationRecovery", choice.sizeId);
  const measures = { value, kills, seconds: Math.floor(tick / TICKS_PER_SECOND) };
  const finds = bag.filter(({ key }) => !setup.kit.bag.items.some((brought) => brought.key === key));
  const places = ending === "extracted" ? recordExtraction(draft, choice.sizeId, measures) : {};
  const bossReward = outcome.bossBeaten ? conquer(draft, choice.regionId) : undefined;
  const result: OperationResult = {
    operationId: id,
    choice,
    ending,
    stake,
    measures,
    places,
    finds: finds.map(({ itemId }) => itemId),
    bonus: paid,
    capped,
    firstBossKill: bossReward !== undefined,
    ...(bossReward && { bossReward }),
  };
  Object.assign(operationsSlice.edit(draft), { current: null, result });
  draft.events.push({ type: "operation.settled", ...result });
}

/** What a host is to store: a new checkpoint or, once the operation is over, the player in its place. */
export type Advance = { checkpoint: Checkpoint } | { settled: Applied };

export function checkpointFor(operation: Operation | null, stored: Checkpoint | undefined): Checkpoint | undefined {
  return stored?.operationId === operation?.id ? stored : undefined;
}

/** Replays a segment of inputs. No command settles an operation, so only this can pay for one. */
export function advanceOperation(
  state: PlayerState,
  stored: Checkpoint | undefined,
  segment: Segment,
  context: Context,
  apply: Apply,
): Advance | Refusal {
  const operation = operationsSlice.read(state).current;
  if (operation?.id !== segment.operationId) return refuse("operation_over");
  const end = (ending: OperationResult["ending"], outcome: Outcome): Advance | Refusal => {
    const run = (draft: Draft): undefined => void settle(draft, operation, ending, outcome);
    const settled = apply(state, { rule: { schema: z.unknown(), run }, command: null }, context);
    return isRefusal(settled) ? settled : { settled };
  };
  const last = checkpointFor(operation, stored);
  if (!isPlayable(operation)) return end("recalled", last?.world ?? untouched(operation));
  const checkpoint = replaySegment(operation, last, segment, context.now);
  if (isRefusal(checkpoint)) return checkpoint;
  return checkpoint.world.ending ? end(checkpoint.world.ending, checkpoint.world) : { checkpoint };
}
