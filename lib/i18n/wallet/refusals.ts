import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const walletRefusals = {
  insufficient_sns: {
    en: "You need {missing} more SNS.",
    ko: "{missing} SNS가 부족합니다.",
    ja: "SNSがあと{missing}必要です。",
    zh: "还差 {missing} SNS。",
  },
} satisfies Messages<RefusalOf<"wallet">>;
