import type { Settler } from "../battle/settlers.ts";

export const settleRpg: Settler = () => undefined;
