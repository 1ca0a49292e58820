import type { Messages } from "../translate.ts";

export const nudgeMessages = {
  title: {
    en: "Keep your cards safe",
    ko: "카드를 안전하게 보관하세요",
    ja: "カードを守りましょう",
    zh: "保管好你的卡牌",
  },
  why: {
    en: "Your game lives in this browser alone. Safari deletes the data of sites that you have not visited for a week.",
    ko: "게임은 이 브라우저에만 저장됩니다. Safari는 일주일 동안 방문하지 않은 사이트의 데이터를 삭제합니다.",
    ja: "ゲームはこのブラウザにだけ保存されています。Safariは1週間訪れていないサイトのデータを削除します。",
    zh: "游戏只保存在此浏览器中。Safari 会删除一周未访问的网站数据。",
  },
  backUp: { en: "Back up", ko: "백업", ja: "バックアップ", zh: "备份" },
  signUp: { en: "Sign up", ko: "회원가입", ja: "新規登録", zh: "注册" },
  later: { en: "Later", ko: "나중에", ja: "あとで", zh: "稍后" },
} satisfies Messages;
