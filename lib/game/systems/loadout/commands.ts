import { customiseRules } from "./customise.ts";
import { equipRules } from "./equip.ts";
import { tradeRules } from "./trade.ts";

export const rules = { ...equipRules, ...customiseRules, ...tradeRules };
