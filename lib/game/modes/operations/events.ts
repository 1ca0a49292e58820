import * as z from "zod/mini";
import { count } from "../../kernel/schema.ts";
import { operationResultSchema } from "./state.ts";

export const operationsEvents = [
  z.object({ type: z.literal("operation.deployed"), operationId: count }),
  z.extend(operationResultSchema, { type: z.literal("operation.settled") }),
] as const;
