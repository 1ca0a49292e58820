import type { Messages } from "../translate.ts";

export const rushMessages = {
  instruction: {
    en: "Tap every card of the element called. One wrong card loses that call.",
    ko: "제시된 속성의 카드를 모두 탭하세요. 하나라도 틀리면 그 라운드는 끝납니다.",
    ja: "指定された属性のカードをすべてタップ。間違えるとその回は終了です。",
    zh: "点击所有指定属性的卡牌。点错一张，本轮即告结束。",
  },
  keys: {
    en: "Keys: 1 to 4, {KeyQ} to {KeyR}, {KeyA} to {KeyF}, {KeyZ} to {KeyV}. {KeyP} pauses.",
    ko: "키: 1~4, {KeyQ}~{KeyR}, {KeyA}~{KeyF}, {KeyZ}~{KeyV}. {KeyP}는 일시정지.",
    ja: "キー：1〜4、{KeyQ}〜{KeyR}、{KeyA}〜{KeyF}、{KeyZ}〜{KeyV}。{KeyP}で一時停止。",
    zh: "按键：1–4、{KeyQ}–{KeyR}、{KeyA}–{KeyF}、{KeyZ}–{KeyV}。{KeyP} 暂停。",
  },
  board: { en: "Cards", ko: "카드", ja: "カード", zh: "卡牌" },
  empty: { en: "Empty", ko: "빈칸", ja: "空き", zh: "空位" },
  left: { en: "{count} left", ko: "{count}장 남음", ja: "残り{count}枚", zh: "还剩 {count} 张" },
  swept: { en: "All! +{bonus}", ko: "완료! +{bonus}", ja: "全部！+{bonus}", zh: "全中！+{bonus}" },
  lost: { en: "Wrong card", ko: "틀렸어요", ja: "はずれ", zh: "点错了" },
} satisfies Messages;
