import type { Messages } from "../translate.ts";

export const challengeSharing = {
  title: { en: "Beat my score", ko: "내 점수 넘어 봐", ja: "このスコアを超えろ", zh: "来超越我的比分" },
  send: { en: "Challenge", ko: "도전장", ja: "挑戦状", zh: "下战书" },
  dare: {
    en: "Beat my score: {score}",
    ko: "내 점수 넘어 봐: {score}",
    ja: "このスコアを超えろ：{score}",
    zh: "来超越我的比分：{score}",
  },
  dareUnfinished: {
    en: "I gave this battle up. Can you do better?",
    ko: "나는 이 배틀을 포기했어. 더 잘할 수 있겠어?",
    ja: "このバトルは降参した。きみならどうする？",
    zh: "这局我认输了，你能打得更好吗？",
  },
  note: {
    en: "Whoever opens the link plays your cards against the same AI, with no sign-up. It holds the battle, and no name or account.",
    ko: "링크를 연 사람은 가입 없이 내 카드로 같은 AI와 겨룹니다. 링크에는 배틀만 담기며 이름이나 계정은 들어가지 않습니다.",
    ja: "リンクを開いた人は、登録なしであなたのカードを使い同じAIと戦います。入るのはバトルだけで、名前やアカウントは含まれません。",
    zh: "打开链接的人无需注册，即可用你的卡牌对战同一个 AI。链接只包含对战，不含名字或账号。",
  },
  link: { en: "Link to this challenge", ko: "이 도전장의 링크", ja: "この挑戦状のリンク", zh: "本战书的链接" },
} satisfies Messages;
