import { MEASURES, operationsSlice } from "../../../lib/game/modes/operations/state.ts";
import { must } from "../../support/game.ts";
import { deployCommand } from "../../support/operations.ts";
import { widget } from "../operating.ts";
import { begun, MORE, type Walk } from "../walking.ts";

const deployed = () => begun(deployCommand());

async function debriefed() {
  const table = await deployed();
  const progress = operationsSlice.read(table.state);
  const { id: operationId, choice, stake } = must(progress.current);
  const result = {
    ...{ operationId, choice, stake, ending: "extracted", bonus: 120, capped: true, firstBossKill: true },
    measures: Object.fromEntries(MEASURES.map((measure) => [measure, 888])),
    places: Object.fromEntries(MEASURES.map((measure) => [measure, 1])),
    finds: table.config.salvageItems.slice(0, 8).map(({ id }) => id),
  };
  table.state.modes = { ...table.state.modes, operations: { ...progress, current: null, result } };
  return table;
}

export default {
  pages: {
    async "/operations"({ page, open, check }) {
      await open(await deployed());
      await check("field", widget(page, "mission"));
      await open(await debriefed());
      await check("result", page.getByRole("heading", { level: 1 }), MORE);
    },
  },
} satisfies Walk;
