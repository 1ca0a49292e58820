import * as z from "zod/mini";
import { ELEMENTS } from "../../engine/card.ts";
import { localized, sns } from "../../kernel/fields.ts";
import { slug } from "../../kernel/schema.ts";
import { encounterSchema } from "../../systems/battle/encounter.ts";
import { bundleLists } from "../../systems/bundle/config.ts";
import { cardReference } from "../../systems/cards/config.ts";

export const MAX_CHAPTERS = 50;
export const MAX_FIGHTS = 10;

/** Its first card leads it, and lends it a face. `sns` and the lists are given for the first win only. */
const fightSchema = z.strictObject({ name: localized(40), ...encounterSchema.shape, sns: sns(0), ...bundleLists });
export type StoryFight = z.infer<typeof fightSchema>;

const chapterSchema = z.strictObject({
  id: slug,
  name: localized(40),
  element: z.enum(ELEMENTS),
  /** Fought in order. The last is the boss. */
  chapterFights: z.array(fightSchema).check(z.minLength(1), z.maxLength(MAX_FIGHTS)),
  /** Given for the first win over the boss. */
  cardId: cardReference,
  retired: z.boolean(),
});
export type Chapter = z.infer<typeof chapterSchema>;

export const storySections = {
  story: z.strictObject({ open: z.boolean() }),
  storyChapters: z.array(chapterSchema).check(z.maxLength(MAX_CHAPTERS)),
};
