import type { Messages } from "./translate.ts";

export const slideMessages = {
  instruction: {
    en: "Tap pieces to slide them into the gap until the picture is whole.",
    ko: "조각을 탭해 빈칸으로 밀어서 그림을 완성하세요.",
    ja: "ピースをタップして空きへ動かし、絵を完成させよう。",
    zh: "点击拼块滑入空位，拼出完整的图。",
  },
  keys: {
    en: "Keys: the arrows or W A S D slide a piece. P pauses.",
    ko: "키: 방향키나 W A S D로 조각을 밉니다. P는 일시정지.",
    ja: "キー：矢印かW A S Dでピースを動かす。Pで一時停止。",
    zh: "按键：方向键或 W A S D 滑动拼块。P 暂停。",
  },
  round: {
    en: "Picture {round}/{rounds}",
    ko: "그림 {round}/{rounds}",
    ja: "絵 {round}/{rounds}",
    zh: "第 {round}/{rounds} 幅",
  },
  board: { en: "Pieces", ko: "조각", ja: "ピース", zh: "拼块" },
  piece: {
    en: "Piece {piece}: row {row}, column {column}",
    ko: "조각 {piece}: {row}행 {column}열",
    ja: "ピース{piece}：{row}行{column}列",
    zh: "拼块 {piece}：第 {row} 行第 {column} 列",
  },
  order: {
    en: "The numbers go in reading order, with the gap last.",
    ko: "숫자를 1부터 차례로 놓고, 빈칸은 맨 끝에 둡니다.",
    ja: "数字を1から順に並べ、空きは最後に。",
    zh: "数字从 1 起依次排列，空位在最后。",
  },
} satisfies Messages;
