import type { Messages } from "../translate.ts";

export const flipMessages = {
  instruction: {
    en: "Find the eight pairs before your misses run out. Each board allows fewer.",
    ko: "기회가 떨어지기 전에 여덟 쌍을 찾으세요. 판이 바뀔수록 기회가 줄어듭니다.",
    ja: "ミスが尽きる前に8組のペアを見つけよう。盤面ごとに許されるミスが減ります。",
    zh: "在失误次数用完前找出八对卡牌。每一盘允许的失误更少。",
  },
  keys: {
    en: "Keys: 1 to 4, {KeyQ} to {KeyR}, {KeyA} to {KeyF}, {KeyZ} to {KeyV}. {KeyP} pauses.",
    ko: "키: 1~4, {KeyQ}~{KeyR}, {KeyA}~{KeyF}, {KeyZ}~{KeyV}. {KeyP}는 일시정지.",
    ja: "キー：1〜4、{KeyQ}〜{KeyR}、{KeyA}〜{KeyF}、{KeyZ}〜{KeyV}。{KeyP}で一時停止。",
    zh: "按键：1–4、{KeyQ}–{KeyR}、{KeyA}–{KeyF}、{KeyZ}–{KeyV}。{KeyP} 暂停。",
  },
  board: { en: "Cards", ko: "카드", ja: "カード", zh: "卡牌" },
  faceDown: { en: "Face down", ko: "뒷면", ja: "裏向き", zh: "背面朝上" },
  paired: { en: "{name}, paired", ko: "{name}, 짝 맞춤", ja: "{name}、ペア成立", zh: "{name}，已配对" },
  missesLeft: { en: "Misses left {count}", ko: "남은 기회 {count}", ja: "残りミス {count}", zh: "剩余失误 {count}" },
  boardOf: {
    en: "Board {board} / {boards}",
    ko: "{board} / {boards}판",
    ja: "盤面 {board} / {boards}",
    zh: "第 {board} / {boards} 盘",
  },
  boardDone: {
    en: "All pairs found! +{bonus}",
    ko: "모든 짝을 찾았어요! +{bonus}",
    ja: "全ペア発見！+{bonus}",
    zh: "全部配对！+{bonus}",
  },
  out: { en: "No misses left", ko: "기회를 모두 썼어요", ja: "ミスが尽きました", zh: "失误次数已用完" },
} satisfies Messages;
