import * as z from "zod/mini";
import { sns } from "../../kernel/fields.ts";
import { flipSchema } from "./flip/config.ts";
import { heistSchema } from "./heist/config.ts";
import { jumperSchema } from "./jumper/config.ts";
import { rushSchema } from "./rush/config.ts";
import { slideSchema } from "./slide/config.ts";
import { slotSchema } from "./slot/config.ts";
import { sorcerySchema } from "./sorcery/config.ts";
import { tapSchema } from "./tap/config.ts";

export const minigamesSchema = z.strictObject({
  open: z.boolean(),
  /** Shared by every game but Slot, which limits spins so that its odds stay exact. */
  snsPerDay: sns(0),
  rushGame: rushSchema,
  heistGame: heistSchema,
  tapGame: tapSchema,
  slotGame: slotSchema,
  sorceryGame: sorcerySchema,
  flipGame: flipSchema,
  slideGame: slideSchema,
  jumperGame: jumperSchema,
});
export type MinigamesConfig = z.infer<typeof minigamesSchema>;

export const minigamesSections = { minigames: minigamesSchema };
