import * as z from "zod/mini";
import { slug } from "../core/schema.ts";

export const skinSchema = z.strictObject({ id: slug, retired: z.boolean() });
