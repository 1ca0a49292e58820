import * as z from "zod/mini";
import { resultSchema } from "./state.ts";

export const minigamesEvents = [z.extend(resultSchema, { type: z.literal("minigame.finished") })] as const;
