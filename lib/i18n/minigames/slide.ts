import type { Messages } from "../translate.ts";

export const slideMessages = {
  instruction: {
    en: "Tap pieces to slide them into the gap until the picture is whole.",
    ko: "조각을 탭해 빈칸으로 밀어서 그림을 완성하세요.",
    ja: "ピースをタップして空きへ動かし、絵を完成させよう。",
    zh: "点击拼块滑入空位，拼出完整的图。",
  },
  keys: {
    en: "Keys: the arrows or {KeyW} {KeyA} {KeyS} {KeyD} slide a piece. {KeyP} pauses.",
    ko: "키: 방향키나 {KeyW} {KeyA} {KeyS} {KeyD}로 조각을 밉니다. {KeyP}는 일시정지.",
    ja: "キー：矢印か{KeyW} {KeyA} {KeyS} {KeyD}でピースを動かす。{KeyP}で一時停止。",
    zh: "按键：方向键或 {KeyW} {KeyA} {KeyS} {KeyD} 滑动拼块。{KeyP} 暂停。",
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
