import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";
import { slice } from "../../kernel/slice.ts";

/** The number of the next paid chance, over all kinds and seeds. Pack draws have a count of their own. */
export const chanceSlice = slice("chances", z.object({ nonce: count }), () => ({ nonce: 0 }));
