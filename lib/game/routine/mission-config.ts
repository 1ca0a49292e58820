import * as z from "zod/mini";
import { slug } from "../core/schema.ts";

export const missionSchema = z.strictObject({ id: slug, retired: z.boolean() });
