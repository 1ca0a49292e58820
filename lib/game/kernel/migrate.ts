export type Document = Record<string, unknown>;

/** One step between two formats. Once released, a step is never edited and never imports code that may change. */
export interface Migration {
  name: string;
  up(document: Document): Document;
}

/** Formats count from 1, so `migrations[0]` takes format 1 to format 2. */
export function migrate(document: Document, format: number, migrations: readonly Migration[]): Document {
  const upgraded = migrations.slice(format - 1).reduce((current, { up }) => up(current), document);
  return { ...upgraded, format: migrations.length + 1 };
}
