import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const rpgParts = {
  rpg: { en: "Kadan's journey", ko: "카단의 여정", ja: "カダンの旅", zh: "卡丹的旅程" },
  purse: {
    en: "Kadan's purse: {count} SNS",
    ko: "카단의 지갑: {count} SNS",
    ja: "カダンの財布：{count} SNS",
    zh: "卡丹的钱袋：{count} SNS",
  },
} satisfies Messages<PartOf<"rpg">>;
