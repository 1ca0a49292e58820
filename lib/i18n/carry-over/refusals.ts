import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const carryOverRefusals = {
  carry_closed: {
    en: "This account can take over no further guest game.",
    ko: "이 계정으로는 게스트 게임을 더 가져올 수 없습니다.",
    ja: "このアカウントには、これ以上ゲストのデータを引き継げません。",
    zh: "该账号无法再继承游客进度。",
  },
  stale_carry: {
    en: "What carries over has just changed. Look again, and confirm.",
    ko: "가져올 내용이 방금 바뀌었습니다. 다시 확인해 주세요.",
    ja: "引き継ぐ内容が変わりました。もう一度確認してください。",
    zh: "可继承的内容刚刚发生变化，请重新确认。",
  },
} satisfies Messages<RefusalOf<"carryOver">>;
