import * as z from "zod/mini";
import { play, positionAfter } from "../engine/position.ts";
import { type Draft, rule } from "../kernel/command.ts";
import { isRefusal, type Refusal, refuse } from "../kernel/refusal.ts";
import { count, slug } from "../kernel/schema.ts";
import { beginRanked, beginRematch } from "../modes/ranked/pairing.ts";
import type { Settler } from "../systems/battle/flow.ts";
import { advance, finishBattle, recordMove } from "../systems/battle/flow.ts";
import type { BattleMode } from "../systems/battle/state.ts";
import { type Battle, moveSchema } from "../systems/battle/state.ts";
import { SETTLERS } from "./settlers.generated.ts";

function runningBattle({ state }: Draft, battleId: number): Battle | Refusal {
  if (!state.battle) return refuse("no_battle");
  return state.battle.id === battleId && !state.battle.result ? state.battle : refuse("stale_move");
}

function settlerOf({ mode }: Battle): Settler | undefined {
  const settlers: Partial<Record<BattleMode, Settler>> = SETTLERS;
  return settlers[mode];
}

export default {
  /** Deals a ranked battle, in Classic unless `format` names another on offer. A rematch keeps the last one's format. */
  "battle.start": rule({
    schema: z.strictObject({
      type: z.literal("battle.start"),
      format: z.optional(slug),
      rematch: z.optional(z.boolean()),
    }),
    thinks: true,
    meetsRivals: true,
    run(draft, { format, rematch }) {
      const { battlesOpen, rematches } = draft.config.features;
      if (!battlesOpen || (rematch && !rematches)) return refuse("feature_off");
      const last = draft.state.battle;
      if (last && !last.result) return refuse("battle_running");
      return rematch ? beginRematch(draft) : beginRanked(draft, format);
    },
  }),
  /** Places a card in the player's one battle against the AI, of any mode. `ply` counts the cards on the board. */
  "battle.move": rule({
    /** `ply` is how many cards the client saw on the board. `auto` says that AUTO chose the move, not the player. */
    schema: z.strictObject({
      type: z.literal("battle.move"),
      battleId: count,
      ply: count,
      ...moveSchema.shape,
      auto: z.optional(z.boolean()),
    }),
    thinks: true,
    run(draft, { battleId, ply, hand, cell, auto }) {
      const battle = runningBattle(draft, battleId);
      if (isRefusal(battle)) return battle;
      if (ply !== battle.moves.length) return refuse("stale_move");
      const played = play(positionAfter(battle), { hand, cell });
      if (isRefusal(played)) return played;
      if (auto) battle.autoMoves = [...(battle.autoMoves ?? []), ply];
      advance(draft, battle, recordMove(draft, battle, played), settlerOf(battle));
    },
  }),
  /** Gives that battle up. */
  "battle.forfeit": rule({
    schema: z.strictObject({ type: z.literal("battle.forfeit"), battleId: count }),
    run(draft, { battleId }) {
      const battle = runningBattle(draft, battleId);
      if (isRefusal(battle)) return battle;
      finishBattle(draft, battle, "forfeit", settlerOf(battle));
    },
  }),
};
