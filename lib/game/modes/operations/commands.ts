import * as z from "zod/mini";
import { cardIdSchema } from "../../engine/card.ts";
import { rule } from "../../kernel/command.ts";
import { SEED_RANGE } from "../../kernel/fast-random.ts";
import { createRandom } from "../../kernel/random.ts";
import { isRefusal, refuse } from "../../kernel/refusal.ts";
import { rollChance } from "../../systems/fairness/chance.ts";
import { deployLoadout, hasRoomToDeploy } from "../../systems/loadout/deployment.ts";
import { transact } from "../../systems/wallet/wallet.ts";
import { operationChance } from "./chance.ts";
import { contractOf, contractQuoteHash, needsFreeContract, regionInTheWay, seeded } from "./contract.ts";
import { choiceSchema, operationsSlice } from "./state.ts";

export default {
  /** Begins an operation, which goes on through `POST /operations/segments`. */
  "operations.deploy": rule({
    schema: z.strictObject({
      type: z.literal("operations.deploy"),
      choice: choiceSchema,
      heroCardId: cardIdSchema,
      terms: z.optional(z.string().check(z.maxLength(64))),
    }),
    run(draft, { choice, heroCardId, terms }) {
      const { state, config, now, events } = draft;
      if (!config.operations.open) return refuse("feature_off");
      const progress = operationsSlice.edit(draft);
      if (progress.current) return refuse("operation_running");
      const contract = contractOf(state, config, choice);
      if (isRefusal(contract)) return contract;
      if (terms !== undefined && terms !== contractQuoteHash(contract)) return refuse("stale_terms");
      if (regionInTheWay(state, config, contract.region)) return refuse("region_locked");
      if (choice.free && !needsFreeContract(state, config)) return refuse("free_contract_not_needed");
      if (!state.cards.some(({ cardId }) => cardId === heroCardId))
        return refuse("card_not_owned", { cardId: String(heroCardId) });
      if (!hasRoomToDeploy(state, config)) return refuse("no_room_for_finds");

      const { stake, risk } = contract;
      const unpaid = transact(draft, -stake, "operationStake", choice.sizeId);
      if (unpaid) return unpaid;
      if (!choice.free) deployLoadout(draft);
      const dice = createRandom(rollChance(draft, operationChance(config)))("operation");
      const setup = seeded(contract, config, dice.below(SEED_RANGE), dice.below(SEED_RANGE));
      const id = state.version;
      progress.current = {
        id,
        choice,
        heroCardId,
        stake,
        recoveryPercent: risk.recoveryPercent,
        startedAt: now,
        setup,
      };
      progress.result = null;
      events.push({ type: "operation.deployed", operationId: id });
    },
  }),
  /** Puts the last result away. */
  "operations.dismissResult": rule({
    schema: z.strictObject({ type: z.literal("operations.dismissResult") }),
    run(draft) {
      operationsSlice.edit(draft).result = null;
      return undefined;
    },
  }),
};
