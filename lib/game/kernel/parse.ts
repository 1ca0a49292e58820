import type * as z from "zod/mini";
import { type Refusal, refuse } from "./refusal.ts";

/** Parses untrusted input, naming the first field at fault. */
export function parse<T>(schema: z.ZodMiniType<T>, input: unknown): T | Refusal<"invalid_request"> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const path = [...(issue?.path ?? []), ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
  const details = issue?.code === "custom" && issue.params;
  return refuse("invalid_request", { field: path.join(".").slice(0, 80) || "body", ...details });
}
