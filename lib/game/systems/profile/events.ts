import * as z from "zod/mini";
import { profileSchema } from "./state.ts";

export const profileEvents = [z.object({ type: z.literal("profile.changed"), ...profileSchema.shape })] as const;
