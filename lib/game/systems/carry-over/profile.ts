import { canField, ownedCardIds } from "../collection/collection.ts";
import { isShortEnough } from "../profile/nickname.ts";
import { type Carry, keep, LARGEST_COUNT, leave, payToOpen } from "./allowance.ts";
import { featsWorth } from "./worth.ts";

/** Nobody chose the starting deck, so it must not replace one that the account has built. */
function carryDeck(carry: Carry): undefined {
  const { state, guest, config } = carry;
  if (guest.deck.every((cardId, slot) => cardId === config.economy.startingCards[slot])) return;
  if (!canField(state.cards, guest.deck)) return leave(carry, "deck", "needsCard");
  state.deck = guest.deck;
  keep(carry, "deck");
}

function carrySavedDecks(carry: Carry): void {
  const { state, guest } = carry;
  for (const [index, deck] of guest.savedDecks.entries()) {
    if (!deck) continue;
    const place = state.savedDecks[index] ? state.savedDecks.indexOf(null) : index;
    if (!canField(state.cards, deck)) leave(carry, "savedDecks", "needsCard");
    else if (place < 0) leave(carry, "savedDecks", "occupied");
    else {
      state.savedDecks[place] = deck;
      keep(carry, "savedDecks");
    }
  }
}

/** What the player chose. None of it has a price, but most of it needs its cards. */
export function carryChoices(carry: Carry): void {
  const { state, guest } = carry;
  const { nickname, avatar, locks } = guest;
  const owned = ownedCardIds(state.cards);
  carryDeck(carry);
  carrySavedDecks(carry);
  state.locks = [...owned].filter((cardId) => state.locks.includes(cardId) || locks.includes(cardId));
  if (nickname && isShortEnough(nickname)) state.nickname ??= nickname;
  if (nickname && nickname !== state.nickname) leave(carry, "nickname", state.nickname ? "occupied" : "unknown");
  if (avatar && owned.has(avatar)) state.avatar ??= avatar;
  if (avatar && avatar !== state.avatar) leave(carry, "avatar", state.avatar ? "occupied" : "needsCard");
}

/** The count of battles. Wins can earn a skin. */
export function carryRecord(carry: Carry): void {
  const { state, config, guest } = carry;
  const record = { ...state.record };
  let battles = 0;
  for (const result of ["wins", "draws", "losses"] as const) {
    const added = Math.min(guest.record[result], LARGEST_COUNT);
    record[result] += added;
    battles += added;
  }
  if (!payToOpen(carry, "record", battles, featsWorth(config, state, { record }))) return;
  state.record = record;
  keep(carry, "record", battles);
}
