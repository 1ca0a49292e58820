import type { Localized } from "../../game/kernel/locale.ts";
import type { Messages } from "../translate.ts";

export const duoMessages = {
  intro: {
    en: "Take turns on this screen as Blue and Red. It needs no network, and pays and counts for nothing.",
    ko: "이 화면에서 파랑과 빨강이 번갈아 둡니다. 네트워크가 필요 없고, 보상이나 전적에 반영되지 않습니다.",
    ja: "この画面で青と赤が交互に置きます。通信は不要で、報酬も戦績もありません。",
    zh: "蓝方和红方在这个屏幕上轮流出牌。无需联网，没有奖励，也不计入战绩。",
  },
  hands: { en: "Hands", ko: "패", ja: "手札", zh: "手牌" },
  dealt: { en: "Dealt hands", ko: "나눠 받은 패", ja: "配られた手札", zh: "系统发牌" },
  decks: { en: "Your decks", ko: "내 덱", ja: "自分のデッキ", zh: "我的卡组" },
  sameFive: {
    en: "You both get the same five cards, dealt at random.",
    ko: "무작위로 뽑은 같은 카드 다섯 장을 둘 다 받습니다.",
    ja: "ランダムに選ばれた同じ5枚が、ふたりに配られます。",
    zh: "双方获得随机发出的同样五张牌。",
  },
  moreDecks: {
    en: "Save more decks to choose from",
    ko: "고를 덱 더 저장하기",
    ja: "選べるデッキを増やす",
    zh: "保存更多可选卡组",
  },
  start: { en: "Start the battle", ko: "배틀 시작", ja: "バトルを始める", zh: "开始对战" },
  turnOf: { en: "{side}'s turn", ko: "{side} 차례", ja: "{side}のターン", zh: "{side}回合" },
  round: { en: "Battle {round}", ko: "{round}번째 배틀", ja: "第{round}戦", zh: "第 {round} 局" },
  wins: { en: "Wins", ko: "승수", ja: "勝ち数", zh: "胜场" },
  draws: { en: "{count|# draw|# draws}", ko: "무승부 {count}", ja: "引き分け{count}", zh: "平局 {count}" },
  counting: { en: "Counting the cards…", ko: "카드를 세는 중…", ja: "カードを数えています…", zh: "正在计分…" },
  takeBack: { en: "Take back", ko: "무르기", ja: "一手戻す", zh: "悔棋" },
  startsNext: {
    en: "{side} starts the next battle.",
    ko: "다음 배틀은 {side}이 선공입니다.",
    ja: "次のバトルは{side}が先攻です。",
    zh: "下一局由{side}先手。",
  },
  newCards: { en: "New cards", ko: "새 카드", ja: "配り直す", zh: "重新发牌" },
  finish: { en: "Finish", ko: "끝내기", ja: "終了する", zh: "结束" },
  finishQuestion: {
    en: "This ends the battle and clears the score. To go on later, just leave the page.",
    ko: "배틀을 끝내고 승수를 지웁니다. 나중에 이어 하려면 그냥 페이지를 나가세요.",
    ja: "バトルを終えて、勝ち数を消します。あとで続けるなら、そのままページを離れてください。",
    zh: "这会结束对战并清除比分。想稍后继续，直接离开页面即可。",
  },
  unsaved: {
    en: "This browser is not saving, so a reload would lose this battle.",
    ko: "브라우저에 저장되지 않아, 새로 고치면 이 배틀이 사라집니다.",
    ja: "ブラウザに保存できないため、再読み込みするとこのバトルは失われます。",
    zh: "浏览器无法保存，刷新后本局将丢失。",
  },
} satisfies Messages;

/** By side. */
export const duoPrompts: Localized[] = [
  {
    en: "Blue, pick a blue card.",
    ko: "파랑, 파란 카드를 고르세요.",
    ja: "青の番です。青いカードを選んでください。",
    zh: "蓝方，请选一张蓝色的牌。",
  },
  {
    en: "Red, pick a red card.",
    ko: "빨강, 빨간 카드를 고르세요.",
    ja: "赤の番です。赤いカードを選んでください。",
    zh: "红方，请选一张红色的牌。",
  },
];
