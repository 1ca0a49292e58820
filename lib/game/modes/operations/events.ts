import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";
import { resultSchema } from "./state.ts";

export const operationsEvents = [
  z.object({ type: z.literal("operation.deployed"), operationId: count }),
  z.extend(resultSchema, { type: z.literal("operation.settled") }),
] as const;
