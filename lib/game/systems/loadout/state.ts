import * as z from "zod/mini";
import { hasDuplicates } from "../../kernel/lists.ts";
import { count, integer, slug } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";
import { MAX_BAG_SIDE, MAX_FITTED, MAX_LEVEL, MAX_SKILLS, MAX_SOCKETS, SLOTS } from "./config.ts";

// A field at its default is left out, which keeps backups small.

const piece = { id: slug, level: z.optional(integer(2, MAX_LEVEL)) };
const pieceSchema = z.object(piece);
/** A part or a module. */
export type KitPiece = z.infer<typeof pieceSchema>;

const item = {
  ...piece,
  /** It came with the default kit, and so sells for nothing. */
  issued: z.optional(z.literal(true)),
  /** The parts and modules in it. */
  fitted: z.optional(z.array(pieceSchema).check(z.maxLength(MAX_FITTED))),
  modTags: z.optional(z.array(slug).check(z.maxLength(MAX_SOCKETS))),
};
const itemSchema = z.object(item);
export type Item = z.infer<typeof itemSchema>;

const wornSchema = z.partialRecord(z.enum(SLOTS), itemSchema);
export type Worn = z.infer<typeof wornSchema>;

const square = integer(0, MAX_BAG_SIDE - 1);
const packedSchema = z.object({ key: count, item: itemSchema, x: square, y: square });
export type Packed = z.infer<typeof packedSchema>;

/** Items that are alike in every way share a row. */
const rowSchema = z.object({ key: count, item: itemSchema, count: integer(1, 1_000_000_000) });
export type StashRow = z.infer<typeof rowSchema>;

const storedSchema = z
  .object({
    /** `null` is the default kit's, as for `skills`. */
    worn: z.nullable(wornSchema),
    skills: z.nullable(z.array(slug).check(z.maxLength(MAX_SKILLS))),
    bag: z.array(packedSchema).check(z.maxLength(MAX_BAG_SIDE ** 2)),
    stash: z.array(rowSchema),
    /** Keys are never used twice, so a command from a stale tab cannot reach another item. */
    lastKey: count,
    /** What is in the field beside the bag. */
    deployed: z.nullable(z.object({ slots: z.array(z.enum(SLOTS)), medkits: count })),
  })
  .check(
    z.refine(({ bag, stash, skills, lastKey }) => {
      const keys = [...bag, ...stash].map(({ key }) => key);
      return !hasDuplicates(keys) && keys.every((key) => key <= lastKey) && !hasDuplicates(skills ?? []);
    }),
  );
type Stored = z.infer<typeof storedSchema>;

/** With the default kit filled in. */
export type Loadout = Stored & { worn: Worn; skills: string[] };

export const loadoutSlice = slice("loadout", storedSchema, () => ({
  worn: null,
  skills: null,
  bag: [],
  stash: [],
  lastKey: 0,
  deployed: null,
}));

export function levelOf({ level }: KitPiece): number {
  return level ?? 1;
}
