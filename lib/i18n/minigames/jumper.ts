import type { Messages } from "../translate.ts";

export const jumperMessages = {
  instruction: {
    en: "Tap to jump, and again in the air to go higher.",
    ko: "탭하면 점프, 공중에서 한 번 더 탭하면 더 높이 뜁니다.",
    ja: "タップでジャンプ、空中でもう一度タップでさらに高く。",
    zh: "点击起跳，空中再点一次跳得更高。",
  },
  keys: {
    en: "Keys: Space, ↑ or {KeyW} jumps. {KeyP} pauses.",
    ko: "키: Space, ↑, {KeyW}로 점프. {KeyP}는 일시정지.",
    ja: "キー：Space、↑、{KeyW}でジャンプ。{KeyP}で一時停止。",
    zh: "按键：空格、↑ 或 {KeyW} 起跳。{KeyP} 暂停。",
  },
  jump: { en: "Jump", ko: "점프", ja: "ジャンプ", zh: "跳" },
  rock: { en: "Jump once", ko: "한 번 점프", ja: "1回ジャンプ", zh: "跳一次" },
  tower: { en: "Jump twice", ko: "두 번 점프", ja: "2段ジャンプ", zh: "跳两次" },
  bird: { en: "Stay down", ko: "뛰지 않기", ja: "跳ばない", zh: "别跳" },
  coin: { en: "Coins build a combo", ko: "코인으로 콤보", ja: "コインでコンボ", zh: "金币叠加连击" },
} satisfies Messages;
