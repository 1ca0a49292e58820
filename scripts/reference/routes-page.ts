import { API_ROUTES } from "../../lib/contract/api.ts";
import type { Access, RouteDescription } from "../../lib/contract/route.ts";
import { docComments } from "./doc-comments.ts";
import { answerNamesOf, jsonSchemaOf, namesOf } from "./fields.ts";
import { code, markdownTable, WRITTEN_BY } from "./markdown.ts";

type Entry = [name: string, route: RouteDescription];

const ROUTES: Entry[] = Object.entries(API_ROUTES);

function takes({ query, body }: RouteDescription): string {
  const names = [query, body].flatMap((schema) => (schema ? namesOf(jsonSchemaOf(schema, "input")) : []));
  return code(names.includes("limit?") ? ["page"] : names);
}

function tableOf(entries: Entry[], notes: Map<string, string>): string {
  const rows = entries.map(([name, route]) => [
    code([name]),
    [`${route.summary}.`, notes.get(name), route.seats && "Takes a seat."].filter(Boolean).join(" "),
    takes(route),
    code(answerNamesOf(jsonSchemaOf(route.answer, "output"))),
  ]);
  return markdownTable(["Route", "What it does", "Takes", "Gives"], rows);
}

function routesFor(access: Access): Entry[] {
  return ROUTES.filter(([, route]) => route.access === access);
}

export function routesPage(): string {
  const notes = docComments("lib/contract/routes");
  const rights = new Set(ROUTES.map(([, { access }]) => access).filter((who) => who !== "public" && who !== "player"));
  const staffRows = [...rights].map((right) => [
    right,
    routesFor(right)
      .map(([name, route]) => code([name]) + (route.body && takes(route) ? ` (${takes(route)})` : ""))
      .join(", "),
  ]);
  return `${WRITTEN_BY}

# Routes

Paths are under \`/api/v1\`, where \`GET /openapi.json\` describes each route in full. \`?\` marks an optional field. A
route that takes a \`page\` takes \`limit\` and \`before\`, and gives \`items\`, whose fields are shown, and \`next\`. A
\`POST\` without fields takes \`{}\`.

## For anyone

${tableOf(routesFor("public"), notes)}

## For a signed-in player

${tableOf(routesFor("player"), notes)}

## For staff

A \`member\` route needs a role, and is open before the [second factor](api.md#staff).

${markdownTable(["Right", "Routes, and the bodies that they take"], staffRows)}
`;
}
