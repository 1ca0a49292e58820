import * as z from "zod/mini";
import { line } from "../../game/core/schema.ts";
import { written } from "./written.ts";

export const MAX_NOTICE_LENGTH = 200;

/** Maintenance is on for as long as there is a notice. */
export const maintenanceSchema = z.object({ notice: z.nullable(written(line(MAX_NOTICE_LENGTH))) });
export type Maintenance = z.infer<typeof maintenanceSchema>;
