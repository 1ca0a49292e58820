import * as z from "zod/mini";
import type { Definition, EventSchema } from "../kernel/definition.ts";
import { DEFINITIONS } from "./definitions.generated.ts";

const schemas = DEFINITIONS.flatMap(({ events = [] }: Definition) => events) as [EventSchema, ...EventSchema[]];

export const eventSchema = z.discriminatedUnion("type", schemas);
