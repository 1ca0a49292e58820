import { customiseRules } from "./customise.ts";
import { equipRules } from "./equip.ts";
import { tradeRules } from "./trade.ts";

export default { ...equipRules, ...customiseRules, ...tradeRules };
