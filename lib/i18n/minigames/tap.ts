import type { Messages } from "../translate.ts";

export const tapMessages = {
  instruction: {
    en: "Tap the cards before they vanish, and leave the traps alone.",
    ko: "카드가 사라지기 전에 탭하세요. 함정은 건드리면 안 됩니다.",
    ja: "消える前にカードをタップ。ワナには触れないで。",
    zh: "在卡牌消失前点击它们，别碰陷阱。",
  },
  keys: {
    en: "Keys: {KeyQ} {KeyW} {KeyE}, {KeyA} {KeyS} {KeyD}, {KeyZ} {KeyX} {KeyC}. {KeyP} pauses.",
    ko: "키: {KeyQ} {KeyW} {KeyE}, {KeyA} {KeyS} {KeyD}, {KeyZ} {KeyX} {KeyC}. {KeyP}는 일시정지.",
    ja: "キー：{KeyQ} {KeyW} {KeyE}、{KeyA} {KeyS} {KeyD}、{KeyZ} {KeyX} {KeyC}。{KeyP}で一時停止。",
    zh: "按键：{KeyQ} {KeyW} {KeyE}、{KeyA} {KeyS} {KeyD}、{KeyZ} {KeyX} {KeyC}。{KeyP} 暂停。",
  },
  board: { en: "Cards", ko: "카드", ja: "カード", zh: "卡牌" },
  plain: { en: "Card: tap once", ko: "카드: 한 번 탭", ja: "カード：1回タップ", zh: "卡牌：点一次" },
  gold: { en: "Gold: keep tapping", ko: "골드: 연타", ja: "ゴールド：連打", zh: "金卡：连点" },
  trap: { en: "Trap: leave it", ko: "함정: 피하기", ja: "ワナ：触れない", zh: "陷阱：别碰" },
  empty: { en: "Empty", ko: "빈칸", ja: "空き", zh: "空位" },
} satisfies Messages;
