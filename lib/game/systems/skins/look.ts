import * as z from "zod/mini";

/** All that a skin can do to a card. `components/cards/skins.css` draws each word. */
export const lookSchema = z.strictObject({
  backdrop: z.nullable(z.enum(["meadow", "sunset", "starfield", "sunburst", "blossom", "graphPaper"])),
  palette: z.nullable(z.enum(["sepia", "frost", "gilded", "vivid", "handheld"])),
  trim: z.nullable(z.enum(["brackets", "stitches", "goldLeaf"])),
});
