import type { Messages } from "../translate.ts";

export const heistMessages = {
  instruction: {
    en: "Sneak to the vault unseen: the guards move each time you do.",
    ko: "들키지 않고 금고까지 가세요. 내가 움직일 때마다 경비병도 움직입니다.",
    ja: "見つからずに金庫へ。あなたが動くたびに警備兵も動きます。",
    zh: "避开视线潜入金库：你每走一步，守卫也走一步。",
  },
  keys: {
    en: "Keys: the arrows or {KeyW} {KeyA} {KeyS} {KeyD} move, Space waits. {KeyP} pauses.",
    ko: "키: 방향키나 {KeyW} {KeyA} {KeyS} {KeyD}로 이동, Space는 대기. {KeyP}는 일시정지.",
    ja: "キー：矢印か{KeyW} {KeyA} {KeyS} {KeyD}で移動、Spaceで待機。{KeyP}で一時停止。",
    zh: "按键：方向键或 {KeyW} {KeyA} {KeyS} {KeyD} 移动，空格等待。{KeyP} 暂停。",
  },
  round: {
    en: "Vault {round}/{rounds}",
    ko: "금고 {round}/{rounds}",
    ja: "金庫 {round}/{rounds}",
    zh: "金库 {round}/{rounds}",
  },
  room: {
    en: "You are at row {row}, column {column}. The vault is at row 1, column {vault}.",
    ko: "현재 위치는 {row}행 {column}열, 금고는 1행 {vault}열입니다.",
    ja: "現在地は{row}行{column}列、金庫は1行{vault}列です。",
    zh: "你在第 {row} 行第 {column} 列，金库在第 1 行第 {vault} 列。",
  },
  up: { en: "Up", ko: "위", ja: "上", zh: "上" },
  right: { en: "Right", ko: "오른쪽", ja: "右", zh: "右" },
  down: { en: "Down", ko: "아래", ja: "下", zh: "下" },
  left: { en: "Left", ko: "왼쪽", ja: "左", zh: "左" },
  wait: { en: "Wait", ko: "대기", ja: "待つ", zh: "等待" },
  caught: { en: "Spotted!", ko: "발각!", ja: "見つかった！", zh: "被发现了！" },
  opened: { en: "Vault open!", ko: "금고 열림!", ja: "金庫が開いた！", zh: "金库打开！" },
  seen: { en: "Watched: keep out", ko: "감시 중: 진입 금지", ja: "視界：入らない", zh: "视野内：别进" },
  seenNext: {
    en: "Watched next: keep out",
    ko: "다음 시야: 진입 금지",
    ja: "次の視界：入らない",
    zh: "下一步视野：别进",
  },
  noForecast: { en: "No more hints", ko: "이제 힌트 없음", ja: "ヒントなし", zh: "不再提示" },
  patrol: { en: "Walks to and fro", ko: "왕복 순찰", ja: "往復する", zh: "来回巡逻" },
  sentry: { en: "Turns clockwise", ko: "시계 방향 회전", ja: "時計回りに向く", zh: "顺时针转向" },
  gem: {
    en: "Gem: +{points} at the vault",
    ko: "보석: 금고에서 +{points}",
    ja: "宝石：金庫で+{points}",
    zh: "宝石：到金库 +{points}",
  },
  vault: { en: "The vault", ko: "금고", ja: "金庫", zh: "金库" },
} satisfies Messages;
