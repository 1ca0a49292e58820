import fc from "fast-check";
import type { Config, PlayerState } from "../../lib/game/kernel/definition.ts";
import { isRefusal } from "../../lib/game/kernel/refusal.ts";
import { dismantleCommand, duplicatesToDismantle } from "../../lib/game/systems/workshop/dismantle.ts";
import { fuseCommand, planFusion } from "../../lib/game/systems/workshop/fusion.ts";
import type { Choices } from "./intents/choices.ts";
import { expeditionIntents } from "./intents/expedition.ts";
import { loadoutIntents } from "./intents/loadout.ts";
import { minigamesIntents } from "./intents/minigames.ts";
import { operationsIntents } from "./intents/operations.ts";
import { practiceIntents } from "./intents/practice.ts";
import { puzzleIntents } from "./intents/puzzle.ts";
import { raidIntents } from "./intents/raid.ts";
import { relicRunIntents } from "./intents/relic-run.ts";
import { rpgIntents } from "./intents/rpg.ts";
import { storyIntents } from "./intents/story.ts";
import { towerIntents } from "./intents/tower.ts";

/** A command made up from the state that it meets. Many are refused, which is part of what is tested. */
export type Intent = (state: PlayerState, config: Config) => { type: string };

export const MODE_INTENTS = [
  practiceIntents,
  puzzleIntents,
  storyIntents,
  towerIntents,
  raidIntents,
  operationsIntents,
  expeditionIntents,
  loadoutIntents,
  rpgIntents,
  minigamesIntents,
  relicRunIntents,
];

const FOUR = [0, 1, 2, 3];
const FIVE = [0, 1, 2, 3, 4];

function fusion({ state, config, pick }: Choices) {
  const rarity = pick(["bronze", "silver", "gold"] as const);
  const ids = state.cards.filter((stack) => stack.rarity === rarity).map(({ cardId }) => cardId);
  const cardIds = [0, 1, 2].map(() => pick(ids) ?? 1);
  const recipe = { rarity, cardIds, ...(rarity === "gold" && { risingId: cardIds[0] }) };
  const plan = planFusion(state, config, recipe);
  return isRefusal(plan) ? { ...recipe, fee: 0 } : fuseCommand(recipe, plan);
}

const FIELDS: Record<string, (choices: Choices) => object> = {
  "shop.pull": ({ pick }) => ({
    packId: pick(["hero", "bronze", "bronze", "silver", "gold"]),
    count: pick([1, 10, 10]),
  }),
  "shop.rotateSeed": () => ({}),
  "deck.set": ({ card }) => ({ cardIds: FIVE.map(card) }),
  "deck.place": ({ card, pick }) => ({ cardId: card(), slot: pick(FIVE) }),
  "deck.swap": ({ state, card, pick }) => ({ swaps: [{ leaves: pick(state.deck), joins: card() }] }),
  "deck.save": ({ state, pick }) => {
    const index = pick([0, 1, 2]);
    return { index, cardIds: pick([state.deck, state.deck, null]), replaces: state.savedDecks[index] };
  },
  "battle.start": ({ pick }) => ({ rematch: pick([true, false]) }),
  "battle.move": ({ state: { battle }, pick }) => ({
    battleId: battle?.id ?? 0,
    ply: battle?.moves.length ?? 0,
    hand: pick(FIVE),
    cell: pick([...FIVE, 5, 6, 7, 8]),
  }),
  "battle.forfeit": ({ state, pick }) => ({ battleId: pick([state.battle?.id ?? 0, 0, 0]) }),
  "ranked.closeSeason": () => ({}),
  "profile.set": ({ card }) => ({ avatar: card() }),
  "growth.care": ({ config, card, pick }) => {
    const [action, { price }] = pick(Object.entries(config.growth.careActions));
    return { cardId: card(), action, price };
  },
  "gear.pull": ({ pick }) => ({ count: pick([1, 1, 10]) }),
  "gear.equip": ({ state, card, pick }) => ({
    cardId: card(),
    side: pick(FOUR),
    gearId: pick(Object.keys(state.gear.owned)) ?? "none",
  }),
  "gear.unequip": ({ card, pick }) => ({ cardId: card(), side: pick(FOUR) }),
  "skins.unlock": ({ config, pick }) => {
    const { id, price } = pick(config.skins);
    return { skinId: id, price };
  },
  "skins.wear": ({ state, card, pick }) => ({ cardId: card(), skinId: pick([...state.skins.unlocked, null]) }),
  "workshop.lock": ({ card, pick }) => ({ cardId: card(), locked: pick([true, false]) }),
  "workshop.dismantle": ({ state, config, card, pick }) => {
    const spares = duplicatesToDismantle(state, config);
    const anyCard = [{ cardId: card(), rarity: "bronze" as const, count: 1 }];
    return dismantleCommand(config, spares.length > 0 ? pick([spares, anyCard]) : anyCard);
  },
  "workshop.fuse": fusion,
  "routine.claimPatrol": () => ({}),
  "routine.claimAttendance": () => ({}),
  "routine.claimMission": ({ config, pick }) => ({ missionId: pick(config.missions).id }),
  "routine.skipTutorial": () => ({}),
  "routine.syncClock": () => ({}),
  ...Object.assign({}, ...MODE_INTENTS.map(({ fields }) => fields)),
};

const OFTEN = ["shop.pull", "shop.pull", "workshop.fuse", ...Array(28).fill("battle.move")];

export const intent: fc.Arbitrary<Intent> = fc
  .tuple(
    fc.noBias(fc.constantFrom(...Object.keys(FIELDS), ...OFTEN)),
    fc.array(fc.noBias(fc.nat()), { minLength: 8, maxLength: 8 }),
  )
  .map(([type, dice]) => (state, config) => {
    let rolled = 0;
    const pick = <T>(options: readonly T[]) => options[dice[rolled++] % options.length];
    return { type, ...FIELDS[type]({ state, config, pick, card: () => pick(state.cards).cardId }) };
  });
