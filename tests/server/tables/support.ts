import type { TableGroup } from "./group.ts";

export const supportTables: TableGroup = { ownRows: {}, sharedByServer: [], appendOnly: [], async fill() {} };
