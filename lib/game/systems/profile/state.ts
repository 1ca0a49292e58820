import * as z from "zod/mini";
import { cardIdSchema } from "../../engine/card.ts";
import { line } from "../../kernel/schema.ts";

/** A nickname as it is stored, with room for the code points of any that `NICKNAME` lets a player type. */
export const nicknameSchema = line(200).check(z.refine((name) => !/\p{Bidi_Control}/u.test(name)));

/** Null until the player chooses. The avatar is the picture of a card. */
export const profileSchema = z.object({ nickname: z.nullable(nicknameSchema), avatar: z.nullable(cardIdSchema) });
