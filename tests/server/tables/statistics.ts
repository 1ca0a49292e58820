import type { TableGroup } from "./group.ts";

export const statisticsTables: TableGroup = { ownRows: {}, sharedByServer: [], appendOnly: [], async fill() {} };
