import * as z from "zod/mini";
import { minigameResultSchema } from "./state.ts";

export const minigamesEvents = [z.extend(minigameResultSchema, { type: z.literal("minigame.finished") })] as const;
