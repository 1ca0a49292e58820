import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const walletReasons = {
  welcome: { en: "Starting balance", ko: "시작 지급", ja: "初期残高", zh: "初始余额" },
} satisfies Messages<ReasonOf<"wallet">>;
