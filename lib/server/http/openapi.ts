import * as z from "zod/mini";
import { problemSchema } from "../../contract/game.ts";
import { ACCOUNT_HEADER, KEY_HEADER } from "../../contract/headers.ts";
import type { Route } from "./route.ts";

function jsonSchema(schema: z.ZodMiniType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return described;
}

function parametersOf(schema: z.ZodMiniType | undefined, place: "path" | "query"): object[] {
  if (!schema) return [];
  const required = jsonSchema(schema, "input").required ?? [];
  return Object.entries(jsonSchema(schema, "output").properties ?? {}).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

async function operationOf(route: Route): Promise<object> {
  const body = (await route.describeBody?.()) ?? route.body;
  return {
    summary: route.summary,
    description: `Access: ${route.access}`,
    security: route.access === "public" ? [] : [{ bearer: [] }, ...(route.seats ? [{ seat: [] }] : [])],
    parameters: [
      ...parametersOf(route.params, "path"),
      ...parametersOf(route.query, "query"),
      ...(route.keyed ? [{ name: KEY_HEADER, in: "header", required: true, schema: { type: "string" } }] : []),
      ...(route.access === "public"
        ? []
        : [{ name: ACCOUNT_HEADER, in: "header", required: false, schema: { type: "string" } }]),
    ],
    requestBody: body && { required: true, content: { "application/json": { schema: jsonSchema(body, "input") } } },
    responses: {
      200: {
        description: "Done",
        content: { [route.answerType ?? "application/json"]: { schema: jsonSchema(route.answer, "output") } },
      },
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

export async function openApiDocument(routes: readonly Route[], serverUrl: string): Promise<object> {
  const paths: Record<string, object> = {};
  for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: await operationOf(route) };
  const problem = { "application/problem+json": { schema: jsonSchema(problemSchema, "input") } };
  return {
    openapi: "3.1.0",
    info: { title: "SNSHero Revolution", version: "1" },
    servers: [{ url: serverUrl }],
    paths,
    components: {
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "A Supabase Auth access token" },
        seat: { type: "apiKey", in: "header", name: "Authorization", description: "`Seat` and a guest's secret" },
      },
      responses: { Problem: { description: "Refused; nothing has changed", content: problem } },
    },
  };
}
