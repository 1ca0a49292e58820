import * as z from "zod/mini";

export const gearPackSchema = z.strictObject({});
