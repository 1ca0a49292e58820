import * as z from "zod/mini";
import { type Fighter, findCard, toFighter } from "../cards/catalogue.ts";
import { copiesIn, ownedFighter, ownedFighters } from "../collection/collection.ts";
import type { Config } from "../config.ts";
import { type Draft, rule } from "../core/command.ts";
import { isRefusal, type Refusal, refuse } from "../core/refusal.ts";
import { count } from "../core/schema.ts";
import { withBonuses } from "../growth/bonuses.ts";
import { rewardFighters } from "../growth/experience.ts";
import { countToday, usedToday } from "../wallet/daily.ts";
import { transact } from "../wallet/wallet.ts";
import { rival } from "./board.ts";
import { opponentMove, pickOpponent } from "./opponent.ts";
import { isOver, type Ply, type Position, play, playLegal, positionAfter, scoreOf } from "./position.ts";
import { type Battle, moveSchema, type Outcome, PAID_BATTLES_KEY } from "./state.ts";

const RECORD_FIELDS = { win: "wins", draw: "draws", loss: "losses", forfeit: "losses" } as const;

type Pairing = Pick<Battle, "hands" | "first" | "opponent">;

/** The card in its edition, without growth, gear or skin. */
function bare(config: Config, fighter: Fighter): Fighter {
  const card = findCard(config, fighter.cardId);
  return card ? toFighter(card, fighter.rarity) : fighter;
}

function freshPairing({ state, config, random }: Draft): Pairing | Refusal {
  const missing = state.deck.find((cardId) => !ownedFighter(state, config, cardId));
  if (missing !== undefined) return refuse("unknown_card", { cardId: missing });
  const hand = ownedFighters(state, config, state.deck);
  // An opponent that answered the bonuses too would cancel them.
  const against = hand.map((fighter) => bare(config, fighter));
  const opponent = pickOpponent(config, against, state.record.wins, random("opponent"));
  return { hands: [hand, opponent.hand], first: random("coin").pick([0, 1] as const), opponent: opponent.style };
}

/** The same cards meet again, with whatever the player's have gained or put on since. */
function rematchPairing({ state, config }: Draft): Pairing | Refusal {
  const { battle: last, cards } = state;
  if (!last) return refuse("no_battle");
  const gone = last.hands[0].find(({ cardId, rarity }) => copiesIn(cards, cardId, rarity) === 0);
  if (gone) return refuse("card_not_owned", { cardId: gone.cardId });
  const hand = last.hands[0].map((fighter) => withBonuses(bare(config, fighter), state, config));
  return { hands: [hand, last.hands[1]], first: rival(last.first), opponent: last.opponent };
}

function runningBattle({ state }: Draft, battleId: number): Battle | Refusal {
  if (!state.battle) return refuse("no_battle");
  return state.battle.id === battleId && !state.battle.result ? state.battle : refuse("stale_move");
}

function record(draft: Draft, battle: Battle, { mover, move, flips, after }: Ply): Position {
  battle.moves.push(move);
  draft.events.push({ type: "battle.moved", mover, ...move, flipped: flips.map((flip) => flip.cell) });
  return after;
}

function finish(draft: Draft, battle: Battle, outcome: Outcome): void {
  const capped = usedToday(draft.state.daily, PAID_BATTLES_KEY, draft) >= (draft.config.battle.paidPerDay ?? Infinity);
  const earns = outcome !== "forfeit" && !capped;
  const paid = earns ? battle.pay[outcome] : 0;
  if (earns) countToday(draft, PAID_BATTLES_KEY, 1);
  transact(draft, paid, "battle", String(battle.id));
  draft.state.record[RECORD_FIELDS[outcome]] += 1;
  battle.result = { outcome, paid, capped };
  rewardFighters(draft, battle, outcome);
  const { rules, hands, first, moves } = battle;
  draft.events.push({
    type: "battle.ended",
    battleId: battle.id,
    ...battle.result,
    replay: { rules, hands, first, moves },
  });
}

/** Lets the AI move until the player is due or the board is full. */
function advance(draft: Draft, battle: Battle, from: Position): void {
  const stream = draft.random("ai");
  let position = from;
  while (!isOver(position) && position.turn === 1) {
    position = record(draft, battle, playLegal(position, opponentMove(position, battle.opponent, stream)));
  }
  if (!isOver(position)) return;
  const lead = scoreOf(position, 0) - scoreOf(position, 1);
  finish(draft, battle, lead > 0 ? "win" : lead < 0 ? "loss" : "draw");
}

export const rules = {
  "battle.start": rule({
    schema: z.strictObject({ type: z.literal("battle.start"), rematch: z.optional(z.boolean()) }),
    thinks: true,
    run(draft, { rematch }) {
      const { battlesOpen, rematches } = draft.config.features;
      if (!battlesOpen || (rematch && !rematches)) return refuse("feature_off");
      const last = draft.state.battle;
      if (last && !last.result) return refuse("battle_running");
      const pairing = rematch ? rematchPairing(draft) : freshPairing(draft);
      if (isRefusal(pairing)) return pairing;
      const id = (last?.id ?? 0) + 1;
      const battle: Battle = { id, rules: 1, ...pairing, moves: [], pay: draft.config.battle.pay, result: null };
      draft.state.battle = battle;
      draft.events.push({ type: "battle.started", battleId: id });
      advance(draft, battle, positionAfter(battle));
    },
  }),
  "battle.move": rule({
    /** `ply` is how many cards the client saw on the board. */
    schema: z.strictObject({ type: z.literal("battle.move"), battleId: count, ply: count, ...moveSchema.shape }),
    thinks: true,
    run(draft, { battleId, ply, hand, cell }) {
      const battle = runningBattle(draft, battleId);
      if (isRefusal(battle)) return battle;
      if (ply !== battle.moves.length) return refuse("stale_move");
      const played = play(positionAfter(battle), { hand, cell });
      if (isRefusal(played)) return played;
      advance(draft, battle, record(draft, battle, played));
    },
  }),
  "battle.forfeit": rule({
    schema: z.strictObject({ type: z.literal("battle.forfeit"), battleId: count }),
    run(draft, { battleId }) {
      const battle = runningBattle(draft, battleId);
      if (isRefusal(battle)) return battle;
      finish(draft, battle, "forfeit");
    },
  }),
};
