import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";

/** For each pack, the draws since its last card at or above the guarantee. */
export const pitySchema = z.record(z.string(), count);
