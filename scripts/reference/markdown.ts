export const WRITTEN_BY =
  "<!-- biome-ignore-all format: written by `npm run docs:reference`, so edit the source instead -->";

export function code(names: string[]): string {
  return names.length > 0 ? `\`${names.join(", ")}\`` : "";
}

export function markdownTable(titles: string[], rows: string[][]): string {
  return [titles, titles.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
