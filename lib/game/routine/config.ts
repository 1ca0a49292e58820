import * as z from "zod/mini";

export const routineConfigSchema = z.strictObject({});
