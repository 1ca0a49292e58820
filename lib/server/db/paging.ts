import { type SelectQueryBuilder, sql } from "kysely";
import type { Page, PageQuery } from "../../contract/paging.ts";

/** One page of a query, by a numeric column that it selects and that grows with time. */
export async function pageOf<
  Tables,
  Table extends keyof Tables,
  Column extends string,
  Row extends Record<Column, number>,
>(query: SelectQueryBuilder<Tables, Table, Row>, column: Column, { before, limit }: PageQuery): Promise<Page<Row>> {
  const rest = before === undefined ? query : query.where(sql.ref(column), "<", sql`${before}::bigint`);
  const rows = await rest
    .orderBy(sql.ref(column), "desc")
    .limit(limit + 1)
    .execute();
  const items = rows.slice(0, limit);
  return { items, next: rows.length > limit ? (items.at(-1)?.[column] ?? null) : null };
}
