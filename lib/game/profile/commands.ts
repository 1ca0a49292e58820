import * as z from "zod/mini";
import { ownedCardIds } from "../collection/collection.ts";
import { rule } from "../core/command.ts";
import { refuse } from "../core/refusal.ts";
import { profileSchema } from "./state.ts";

export const rules = {
  // A field that is left out stays, so two devices can each change one.
  "profile.set": rule({
    schema: z.strictObject({ type: z.literal("profile.set"), ...z.partial(profileSchema).shape }),
    run({ state, events }, { nickname, avatar }) {
      if (avatar && !ownedCardIds(state.cards).has(avatar)) return refuse("card_not_owned", { cardId: avatar });
      if (nickname !== undefined) state.nickname = nickname;
      if (avatar !== undefined) state.avatar = avatar;
      events.push({ type: "profile.changed", nickname: state.nickname, avatar: state.avatar });
    },
  }),
};
