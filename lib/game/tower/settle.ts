import type { Settler } from "../battle/settlers.ts";

export const settleTower: Settler = () => undefined;
