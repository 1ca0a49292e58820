import * as z from "zod/mini";
import { cardIdSchema, DECK_SIZE } from "../../engine/card.ts";
import { isLegal, isOver, positionAfter } from "../../engine/position.ts";
import { rulesetSchema } from "../../engine/ruleset.ts";
import { count, integer, slug } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { battleSchema, moveSchema, replaySchema } from "../../systems/battle/state.ts";
import { MAX_POOL, MAX_ROWS, runRulesSchema } from "./config.ts";
import { endingSchema } from "./events.ts";
import { relicRuleSchema } from "./relics/config.ts";

export const MAX_LANES = 4;
export const CARDS_OFFERED = 3;

const handSchema = replaySchema.shape.hands.def.items[0];
const fighterSchema = handSchema.def.element;
const laneSchema = integer(0, MAX_LANES - 1);

const foeSchema = z.object({
  id: slug,
  cardId: cardIdSchema,
  hp: integer(1, 999),
  damage: count,
  style: battleSchema.shape.opponent,
  hand: handSchema,
});
export type Foe = z.infer<typeof foeSchema>;

/** `foe` is an index into the run's foes, and `next` the lanes of the next row that it leads to. */
const nodeSchema = z.object({
  kind: z.enum(["fight", "elite", "boss", "shop", "rest"]),
  foe: z.optional(count),
  next: z.array(laneSchema).check(z.maxLength(MAX_LANES)),
});
export type MapNode = z.infer<typeof nodeSchema>;

/** `hand`, `moves` and `ruleset` are those of the board in play. A card that was played with Focus has it in its sides. */
const fightSchema = z.object({
  kind: z.literal("fight"),
  foeHp: count,
  block: count,
  energy: count,
  /** How many boards have been filled. */
  deals: count,
  hand: handSchema,
  moves: z.array(moveSchema),
  ruleset: z.optional(rulesetSchema),
});
export type RunFight = z.infer<typeof fightSchema>;

const offerSchema = z.array(fighterSchema).check(z.maxLength(CARDS_OFFERED));
const roomSchema = z.discriminatedUnion("kind", [
  fightSchema,
  z.object({ kind: z.literal("spoils"), gold: count, relic: z.nullable(relicRuleSchema), cards: offerSchema }),
  z.object({
    kind: z.literal("shop"),
    relic: relicRuleSchema,
    relicSold: z.boolean(),
    cards: offerSchema,
    cardsSold: z.array(count),
  }),
  z.object({ kind: z.literal("rest"), healed: count }),
]);
export type RunRoom = z.infer<typeof roomSchema>;
export type RoomOf<Kind extends RunRoom["kind"]> = Extract<RunRoom, { kind: Kind }>;

/** `terms`, `format`, `pool` and `foes` are all that a run needs of the config, copied as it starts. */
const runSchema = z.object({
  terms: runRulesSchema,
  /** What each board is dealt with. None in Classic. Traits are on the cards. */
  format: z.optional(z.object({ id: slug, special: rulesetSchema.shape.special, tiles: integer(0, 9) })),
  pool: z.array(relicRuleSchema).check(z.minLength(1), z.maxLength(MAX_POOL)),
  foes: z.array(foeSchema).check(z.minLength(1), z.maxLength(MAX_ROWS * MAX_LANES)),
  map: z.array(z.array(nodeSchema).check(z.minLength(1), z.maxLength(MAX_LANES))).check(z.maxLength(MAX_ROWS)),
  /** The lane taken in each row so far. */
  path: z.array(laneSchema),
  hp: count,
  gold: count,
  relics: z.array(relicRuleSchema),
  deck: z.array(fighterSchema).check(z.minLength(DECK_SIZE)),
  /** None while the player is choosing a way on. */
  room: z.nullable(roomSchema),
});
export type RelicRun = z.infer<typeof runSchema>;

export function foeAt({ foes }: RelicRun, node: MapNode | undefined): Foe | undefined {
  return node?.foe === undefined ? undefined : foes[node.foe];
}

export function currentNode({ map, path }: RelicRun): MapNode | undefined {
  return map[path.length - 1]?.[path.at(-1) ?? 0];
}

function leadsToBoss(run: RelicRun): boolean {
  return run.map.every((nodes, row) =>
    nodes.every((node) => {
      const ahead = run.map[row + 1];
      const isPeaceful = node.kind === "shop" || node.kind === "rest";
      if (isPeaceful === Boolean(foeAt(run, node))) return false;
      if (!ahead) return node.kind === "boss" && node.next.length === 0;
      return node.next.length > 0 && node.next.every((lane) => ahead[lane]);
    }),
  );
}

/** The foe moves only in answer to a command, so a fight that waited for it would wait for ever. */
function awaitsPlayer({ hand, moves, ruleset }: RunFight, foe: Foe): boolean {
  const replay = { hands: [hand, foe.hand], first: 0, moves, ruleset } as const;
  if (!isLegal(replay)) return false;
  const position = positionAfter(replay);
  return !isOver(position) && position.turn === 0;
}

function isPlayable(run: RelicRun): boolean {
  const { map, path, room, hp, terms } = run;
  if (hp < 1 || hp > terms.runHp || !leadsToBoss(run) || path.some((lane, row) => !map[row]?.[lane])) return false;
  // A row gives at most one relic and three cards.
  if (run.relics.length > path.length + 1 || run.deck.length > DECK_SIZE + path.length * CARDS_OFFERED) return false;
  const foe = foeAt(run, currentNode(run));
  if (room?.kind === "fight") return foe !== undefined && room.foeHp > 0 && awaitsPlayer(room, foe);
  return path.length < map.length;
}

export const playableRunSchema = runSchema.check(z.refine(isPlayable));

/** `foe` is the one that the run ended at. */
const lastSchema = z.object({ ...endingSchema.shape, foe: z.nullable(z.pick(foeSchema, { id: true, cardId: true })) });
export type RunEnding = z.infer<typeof lastSchema>;

const progressSchema = z.object({
  /** Counts every command, over all runs. A command names the step that it saw. */
  step: count,
  runs: count,
  wins: count,
  bestDepth: count,
  run: z.nullable(playableRunSchema),
  last: z.nullable(lastSchema),
});
export type RelicRunProgress = z.infer<typeof progressSchema>;

export const relicRunSlice = slice("relicRun", progressSchema, () => ({
  step: 0,
  runs: 0,
  wins: 0,
  bestDepth: 0,
  run: null,
  last: null,
}));
