import { deployCommand } from "../../support/operations.ts";
import type { TableGroup } from "./group.ts";

export const operationTables: TableGroup = {
  ownRows: {},
  sharedByServer: [],
  appendOnly: [],
  async fill(_host, owner) {
    const { events } = (await owner.command(deployCommand({ free: (await owner.player()).balance < 100 }))).body;
    const { operationId } = events.find(({ type }: { type: string }) => type === "operation.deployed");
    await owner.call("/operations/segments", { body: { operationId, number: 0, log: [[1, 0]] } });
  },
};
