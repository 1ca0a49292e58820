import * as z from "zod/mini";
import { payFields } from "../pay.ts";

export const heistSchema = z.strictObject({ ...payFields });
export type HeistSettings = z.infer<typeof heistSchema>;
