import * as z from "zod/mini";
import { payFields } from "../pay.ts";

export const jumperSchema = z.strictObject({ ...payFields });
export type JumperSettings = z.infer<typeof jumperSchema>;
