import * as z from "zod/mini";
import { cardIdSchema } from "../cards/card.ts";
import { line } from "../core/schema.ts";

export const MAX_NICKNAME_LENGTH = 20;

/** It has something to see, and nothing that turns the text around it backwards. */
export const nicknameSchema = line(MAX_NICKNAME_LENGTH).check(
  z.refine((name) => !/\p{Bidi_Control}/u.test(name) && /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u.test(name)),
);

/** Null until the player chooses. The avatar is the picture of a card. */
export const profileSchema = z.object({ nickname: z.nullable(nicknameSchema), avatar: z.nullable(cardIdSchema) });
