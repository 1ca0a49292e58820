import type { Settler } from "../battle/settlers.ts";

export const settleStory: Settler = () => undefined;
