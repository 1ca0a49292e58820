import { loadAllRules } from "../../lib/game/play/commands.ts";
import { docComments } from "./doc-comments.ts";
import { fieldsOf, jsonSchemaOf } from "./fields.ts";
import { code, markdownTable, WRITTEN_BY } from "./markdown.ts";

export async function commandsPage(summaries = docComments("lib/game")): Promise<string> {
  const rows = (await loadAllRules()).map(({ schema }) => {
    const { properties: { type: literal, ...properties } = {}, required } = jsonSchemaOf(schema, "input");
    const type = String(typeof literal === "object" && literal.const);
    const summary = summaries.get(type);
    if (!summary) throw new Error(`${type} has no summary. Put a /** doc comment */ on the line above its rule.`);
    return {
      prefix: type.replace(/\..*/, ""),
      cells: [code([type]), summary, code(fieldsOf({ properties, required }))],
    };
  });
  rows.sort((a, b) => a.prefix.localeCompare(b.prefix, "en"));
  return `${WRITTEN_BY}

# Commands

A command says what the player wants, never what happened. Send its \`type\` and fields to
[\`POST /commands\`](routes.md). \`openapi.json\` has the exact schemas of commands and events.

\`?\` marks an optional field, \`[5]\` a list's length, and \`1/10\` a choice. \`terms\` (a hash of the price and odds),
\`price\`, \`fee\`, \`pay\` and \`haul\` repeat what the screen showed, and the command is refused if that has changed.

${markdownTable(
  ["Type", "What it does", "Fields"],
  rows.map(({ cells }) => cells),
)}
`;
}
