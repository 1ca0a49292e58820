import type { Messages } from "../translate.ts";

export const rankedMessages = {
  number: { en: "{rating}", ko: "{rating}", ja: "{rating}", zh: "{rating}" },
  rating: { en: "Rating", ko: "레이팅", ja: "レート", zh: "积分" },
  from: { en: "{rating}+", ko: "{rating}+", ja: "{rating}+", zh: "{rating}+" },
  rated: {
    en: "Rated",
    ko: "레이팅 반영",
    ja: "レート対象",
    zh: "计积分",
  },
  unrated: { en: "Unrated", ko: "레이팅 미반영", ja: "レート変動なし", zh: "不计积分" },
  computer: { en: "Computer", ko: "컴퓨터", ja: "コンピューター", zh: "电脑" },
  deckOf: { en: "{name}'s deck", ko: "{name}의 덱", ja: "{name}のデッキ", zh: "{name}的卡组" },
  playedByAi: {
    en: "Rated {rating} · played by the AI",
    ko: "레이팅 {rating} · AI가 대신 플레이",
    ja: "レート{rating}・AIが操作",
    zh: "积分 {rating} · 由 AI 代打",
  },
  changed: {
    en: "Rating {rating} ({change}) · {tier}",
    ko: "레이팅 {rating} ({change}) · {tier}",
    ja: "レート{rating}（{change}）・{tier}",
    zh: "积分 {rating}（{change}）· {tier}",
  },
  changedBy: {
    en: "Rating {change}",
    ko: "레이팅 {change}",
    ja: "レート{change}",
    zh: "积分 {change}",
  },
  promoted: {
    en: "Promoted to {tier}! Rating {rating} ({change})",
    ko: "{tier} 승급! 레이팅 {rating} ({change})",
    ja: "{tier}に昇格！ レート{rating}（{change}）",
    zh: "晋升{tier}！积分 {rating}（{change}）",
  },
  placing: {
    en: "{played} of {needed|# placement battle|# placement battles} played",
    ko: "배치 배틀 {played}/{needed}",
    ja: "順位決定戦 {played}/{needed}",
    zh: "定级赛 {played}/{needed}",
  },
  toNextTier: {
    en: "{points} more to {tier}",
    ko: "{tier}까지 {points}점",
    ja: "{tier}まであと{points}",
    zh: "距{tier}还差 {points}",
  },
  topTier: { en: "You are in the top tier.", ko: "최고 티어입니다.", ja: "最高ティアです。", zh: "你已达到最高段位。" },
  localLadder: { en: "Your ladder on this device", ko: "이 기기의 래더", ja: "この端末のラダー", zh: "本机天梯" },
  leaderboard: { en: "Leaderboard", ko: "리더보드", ja: "ランキング", zh: "排行榜" },
  season: { en: "Season", ko: "시즌", ja: "シーズン", zh: "赛季" },
  noSeason: {
    en: "No season is running",
    ko: "진행 중인 시즌 없음",
    ja: "開催中のシーズンはありません",
    zh: "当前没有赛季",
  },
  endsAt: { en: "Ends {time}", ko: "{time} 종료", ja: "{time}に終了", zh: "{time} 结束" },
  startsAt: {
    en: "The next starts {time}",
    ko: "다음 시즌 {time} 시작",
    ja: "次回は{time}に開始",
    zh: "下一赛季 {time} 开始",
  },
  rewards: { en: "Tiers and season rewards", ko: "티어와 시즌 보상", ja: "ティアとシーズン報酬", zh: "段位与赛季奖励" },
  rewardTerms: {
    en: "Play {needed|# rated battle|# rated battles} to get {amount} SNS when the season ends, and every skin that your final rating reaches.",
    ko: "레이팅 배틀을 {needed}번 하면 시즌 종료 시 {amount} SNS와 최종 레이팅에 해당하는 모든 스킨을 받습니다.",
    ja: "レート戦を{needed}回行うと、シーズン終了時に{amount} SNSと、最終レートで届いたスキンをすべて獲得できます。",
    zh: "完成 {needed} 场积分对战，赛季结束时可获得 {amount} SNS，以及最终积分达到的所有皮肤。",
  },
  byMail: {
    en: "They come by mail.",
    ko: "보상은 우편으로 도착합니다.",
    ja: "報酬はメールで届きます。",
    zh: "奖励将通过邮件发放。",
  },
  atOnce: {
    en: "You collect them on this page, or with your next ranked battle.",
    ko: "이 페이지에서 받거나 다음 랭킹 대전을 시작할 때 받습니다.",
    ja: "このページ、または次のランク戦の開始時に受け取れます。",
    zh: "可在本页领取，或在下一场排位赛开始时自动获得。",
  },
  ended: {
    en: "{season}: {tier}, {rating}",
    ko: "{season}: {tier}, {rating}",
    ja: "{season}：{tier}、{rating}",
    zh: "{season}：{tier}，{rating}",
  },
  seasonOver: { en: "The season has ended", ko: "시즌이 끝났습니다", ja: "シーズンが終了しました", zh: "赛季已结束" },
  freshStart: {
    en: "Ratings start afresh. Your cards and everything else stay.",
    ko: "레이팅만 초기화되고 카드와 나머지는 그대로입니다.",
    ja: "リセットされるのはレートだけで、カードなどはそのままです。",
    zh: "只有积分会重置，卡牌和其他内容保持不变。",
  },
  collect: { en: "Close the season", ko: "시즌 정산하기", ja: "シーズンを精算する", zh: "结算赛季" },
  howAccounts: {
    en: "You meet other players' decks near your rating and power, played by the AI, or else a computer. The AI gets stronger with your tier. A forfeit is a rated loss, and a rematch is unrated.",
    ko: "레이팅과 전투력이 비슷한 다른 플레이어의 덱을 AI가 대신 플레이하며, 없으면 컴퓨터와 겨룹니다. 티어가 오르면 AI도 강해집니다. 기권은 패배로 반영되고 재대결은 반영되지 않습니다.",
    ja: "レートとパワーが近い他のプレイヤーのデッキをAIが操作します。いなければコンピューターが相手です。ティアが上がるとAIも強くなります。降参は敗北として扱われ、再戦ではレートは変動しません。",
    zh: "你会遇到积分和战力相近的其他玩家的卡组，由 AI 代打；没有时则由电脑补位。段位越高，AI 越强。认输按失败计分，再战不计积分。",
  },
  howGuests: {
    en: "A guest climbs against the computer, which gets stronger with each tier. A forfeit is a rated loss, and a rematch is unrated.",
    ko: "게스트는 티어마다 강해지는 컴퓨터와 겨룹니다. 기권은 패배로 반영되고 재대결은 반영되지 않습니다.",
    ja: "ゲストはティアごとに強くなるコンピューターと戦います。降参は敗北として扱われ、再戦ではレートは変動しません。",
    zh: "游客与随段位变强的电脑对战。认输按失败计分，再战不计积分。",
  },
} satisfies Messages;

export const seasonLetter = {
  title: { en: "{season} rewards", ko: "{season} 보상", ja: "{season}の報酬", zh: "{season}奖励" },
  body: {
    en: "You ended {season} in {tier}, rated {rating}. Ratings now start afresh; your collection stays as it is.",
    ko: "{season} 최종 성적은 {tier}, 레이팅 {rating}입니다. 레이팅은 초기화되고 컬렉션은 그대로 유지됩니다.",
    ja: "{season}の最終成績は{tier}、レート{rating}でした。レートはリセットされますが、コレクションはそのままです。",
    zh: "你在{season}的最终成绩为{tier}，积分 {rating}。积分现已重置，收藏保持不变。",
  },
} satisfies Messages;
