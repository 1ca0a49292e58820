import type { Messages } from "./translate.ts";

export const slotMessages = {
  instruction: {
    en: "Choose a stake and spin. Three alike is a jackpot.",
    ko: "걸 금액을 고르고 돌리세요. 세 장이 같으면 잭팟입니다.",
    ja: "ベット額を選んで回そう。3枚そろえばジャックポット。",
    zh: "选择投入额后转动。三张相同即中大奖。",
  },
  keys: {
    en: "Keys: 1 to 4 choose the stake, Space spins.",
    ko: "키: 1~4로 금액 선택, 스페이스로 돌리기.",
    ja: "キー：1〜4でベット額、スペースで回す。",
    zh: "按键：1–4 选择投入额，空格键转动。",
  },
} satisfies Messages;
