import * as z from "zod/mini";

export const growthConfigSchema = z.strictObject({});
