import type { Messages } from "../translate.ts";

export const boardMessages = {
  standings: { en: "Standings", ko: "순위표", ja: "順位表", zh: "排名" },
  place: { en: "Place", ko: "순위", ja: "順位", zh: "名次" },
  number: { en: "{place}", ko: "{place}", ja: "{place}", zh: "{place}" },
  player: { en: "Player", ko: "플레이어", ja: "プレイヤー", zh: "玩家" },
  unnamed: { en: "Unnamed hero", ko: "이름 없는 영웅", ja: "名もなきヒーロー", zh: "无名英雄" },
  empty: {
    en: "Nobody is on this board yet.",
    ko: "아직 순위에 오른 사람이 없습니다.",
    ja: "まだ誰もランクインしていません。",
    zh: "还没有人上榜。",
  },
  previous: { en: "Higher places", ko: "상위 순위", ja: "上の順位", zh: "更高名次" },
  next: { en: "Lower places", ko: "하위 순위", ja: "下の順位", zh: "更低名次" },
  accountsOnly: {
    en: "Only accounts appear here.",
    ko: "계정으로 플레이해야 이 순위에 오릅니다.",
    ja: "ここに載るのはアカウントのみです。",
    zh: "只有账号玩家会出现在这里。",
  },
} satisfies Messages;
