import type { Messages } from "../translate.ts";

/** What a chat says of a link. */
export const previewMessages = {
  game: {
    en: "A card game of 3x3 flip battles. Play in your browser, with no sign-up.",
    ko: "3x3 보드에서 카드를 뒤집는 배틀. 가입 없이 브라우저에서 즐기세요.",
    ja: "3x3の盤でカードを裏返すバトル。登録なしでブラウザから遊べます。",
    zh: "3x3 翻牌对战卡牌游戏。无需注册，打开浏览器即可游玩。",
  },
  review: { en: "Battle review", ko: "배틀 복기", ja: "バトルの振り返り", zh: "对战复盘" },
  reviewAbout: {
    en: "Step through the moves, and see what the solver thinks of each.",
    ko: "수순을 따라가며 각 수의 평가를 확인하세요.",
    ja: "一手ずつたどり、それぞれの評価を見てみよう。",
    zh: "逐步查看着法，以及每一步的评价。",
  },
  challengeAbout: {
    en: "Play the same cards against the same AI, with no sign-up.",
    ko: "가입 없이 같은 카드로 같은 AI와 겨뤄 보세요.",
    ja: "登録なしで、同じカードを使い同じAIと戦おう。",
    zh: "无需注册，用同样的卡牌对战同一个 AI。",
  },
  puzzle: { en: "Daily puzzle", ko: "오늘의 퍼즐", ja: "デイリーパズル", zh: "每日谜题" },
  puzzleAbout: {
    en: "Blue to move, and only one move wins. There is a new puzzle every day.",
    ko: "파랑 차례, 이기는 수는 단 하나. 매일 새 퍼즐이 나옵니다.",
    ja: "青の手番、勝てる手はひとつだけ。毎日新しいパズルが出ます。",
    zh: "轮到蓝方，只有一步能赢。每天都有新谜题。",
  },
  invitation: {
    en: "You are invited to a live battle",
    ko: "실시간 대전에 초대받았습니다",
    ja: "ライブ対戦に招待されました",
    zh: "邀请你来一场实时对战",
  },
  invitationAbout: {
    en: "Five cards each, on a board of nine squares. Open the link to join.",
    ko: "각자 카드 다섯 장으로 아홉 칸에서 겨룹니다. 링크를 열어 참가하세요.",
    ja: "5枚ずつのカードで9マスを争います。リンクを開いて参加しよう。",
    zh: "各执五张牌，争夺九个格子。打开链接即可加入。",
  },
} satisfies Messages;
