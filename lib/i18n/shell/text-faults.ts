import type { Localized } from "../../game/kernel/locale.ts";
import type { Params } from "../../game/kernel/refusal.ts";
import type { TextFault } from "../../game/kernel/typed-text.ts";
import type { Messages } from "../translate.ts";

export const textFaults = {
  too_long: {
    en: "Use up to {max} characters.",
    ko: "{max}자까지 쓸 수 있습니다.",
    ja: "{max}文字までにしてください。",
    zh: "最多 {max} 个字符。",
  },
  invisible: {
    en: "This would show as nothing. Use at least one letter, digit or symbol that can be seen.",
    ko: "아무것도 보이지 않습니다. 눈에 보이는 글자, 숫자, 기호를 하나 이상 쓰세요.",
    ja: "何も表示されません。見える文字、数字、記号を1つ以上使ってください。",
    zh: "这样什么也显示不出来。请至少使用一个可见的文字、数字或符号。",
  },
  unfit_character: {
    en: "This holds a line break, a hidden control or direction character, or a heap of accents. Type it afresh.",
    ko: "줄바꿈, 숨은 제어·방향 문자 또는 지나치게 겹친 부호가 있습니다. 새로 입력하세요.",
    ja: "改行、見えない制御・方向文字、または重ねすぎた記号が含まれています。入力し直してください。",
    zh: "其中含有换行、隐藏的控制或方向字符，或堆叠过多的附加符号。请重新输入。",
  },
} satisfies Messages<TextFault>;

/** A refusal of typed text has `why` among its params, which says more than its code. */
export function textFaultIn({ why = "" }: Params): Localized | undefined {
  return (textFaults as Messages)[why];
}
