import type { Settler } from "../battle/settlers.ts";

export const settleRaid: Settler = () => undefined;
