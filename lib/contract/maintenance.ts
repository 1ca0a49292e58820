import * as z from "zod/mini";
import { oneLine } from "../game/kernel/typed-text.ts";
import { written } from "./written.ts";

export const NOTICE = oneLine(200);

/** Maintenance is on for as long as there is a notice. */
export const maintenanceSchema = z.object({ notice: z.nullable(written(z.string())) });
export type Maintenance = z.infer<typeof maintenanceSchema>;
