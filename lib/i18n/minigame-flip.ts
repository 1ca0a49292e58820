import type { Messages } from "./translate.ts";

export const flipMessages = {
  instruction: {
    en: "Find the eight pairs before your misses run out. Each board allows fewer.",
    ko: "기회가 떨어지기 전에 여덟 쌍을 찾으세요. 판이 바뀔수록 기회가 줄어듭니다.",
    ja: "ミスが尽きる前に8組のペアを見つけよう。盤面ごとに許されるミスが減ります。",
    zh: "在失误次数用完前找出八对卡牌。每一盘允许的失误更少。",
  },
  keys: {
    en: "Keys: 1 to 4, Q to R, A to F, Z to V. P pauses.",
    ko: "키: 1~4, Q~R, A~F, Z~V. P는 일시정지.",
    ja: "キー：1〜4、Q〜R、A〜F、Z〜V。Pで一時停止。",
    zh: "按键：1–4、Q–R、A–F、Z–V。P 暂停。",
  },
} satisfies Messages;
