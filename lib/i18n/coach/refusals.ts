import type { RefusalOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const coachRefusals = {
  drill_not_due: {
    en: "This drill is not due. It may have been answered in another tab or on another device.",
    ko: "지금 풀 복습 문제가 아닙니다. 다른 탭이나 기기에서 이미 풀었을 수 있습니다.",
    ja: "この復習問題は今は出題されていません。別のタブか端末で解答済みかもしれません。",
    zh: "这道错题还没到复习时间，可能已在其他标签页或设备上作答。",
  },
  drill_unjudged: {
    en: "Your answer could not be checked just now, so it did not count. Try again.",
    ko: "지금은 답을 확인할 수 없어 반영되지 않았습니다. 다시 시도해 주세요.",
    ja: "解答を確認できなかったため、記録していません。もう一度お試しください。",
    zh: "暂时无法核对你的答案，因此未计入。请重试。",
  },
} satisfies Messages<RefusalOf<"coach">>;
