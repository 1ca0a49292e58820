import * as z from "zod/mini";
import { payFields } from "../pay.ts";

export const slideSchema = z.strictObject({ ...payFields });
export type SlideSettings = z.infer<typeof slideSchema>;
