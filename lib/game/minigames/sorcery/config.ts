import * as z from "zod/mini";
import { payFields } from "../pay.ts";

export const sorcerySchema = z.strictObject({ ...payFields });
export type SorcerySettings = z.infer<typeof sorcerySchema>;
