import type { ProblemOf } from "../../game/kernel/definition.ts";
import type { Labels } from "../label.ts";
import type { Messages } from "../translate.ts";
import { dailyDraftName } from "./name.ts";

export const dailyDraftLabels = {
  dailyDraft: dailyDraftName,
  "dailyDraft.formatIds": {
    en: "Formats",
    ko: "포맷",
    ja: "フォーマット",
    zh: "赛制",
    hint: {
      en: "Each takes a day in turn. Once an account has begun today's draft, changes to formats, rivals, points and cards wait for tomorrow's.",
      ko: "하루씩 돌아가며 쓰입니다. 어느 계정이든 오늘의 드래프트를 시작한 뒤에는 포맷, 상대, 점수, 카드의 변경이 내일부터 적용됩니다.",
      ja: "1日ずつ順に使われます。いずれかのアカウントが今日のドラフトを始めた後は、フォーマット、相手、得点、カードの変更は翌日から反映されます。",
      zh: "每天轮换一个。一旦有账号开始了今天的轮抽，对赛制、对手、分数和卡牌的更改将从明天起生效。",
    },
  },
  "dailyDraft.draftRivals": { en: "Rivals", ko: "상대", ja: "対戦相手", zh: "对手" },
  "dailyDraft.draftRivals.costPercent": {
    en: "Deck's cost (% of the cap)",
    ko: "덱 코스트(상한 대비 %)",
    ja: "デッキのコスト（上限に対する%）",
    zh: "卡组费用（占上限的 %）",
  },
  "dailyDraft.winPoints": {
    en: "Points for a win",
    ko: "승리 점수",
    ja: "勝利の得点",
    zh: "胜利得分",
    hint: {
      en: "Besides a point for each card held at the end.",
      ko: "끝났을 때 가진 카드 한 장당 1점에 더해집니다.",
      ja: "終了時に持っているカード1枚につき1点に加算されます。",
      zh: "在结束时每持有一张卡得 1 分之外另加。",
    },
  },
  "dailyDraft.hoursToFinish": {
    en: "Hours to finish a scored try",
    ko: "기록 도전 제한 시간(시간)",
    ja: "本番の制限時間（時間）",
    zh: "计分挑战时限（小时）",
  },
  "dailyDraft.winPay": {
    en: "Pay for a win in the scored try",
    ko: "기록 도전의 승리 보상",
    ja: "本番での勝利報酬",
    zh: "计分挑战的胜利奖励",
  },
} satisfies Labels;

export const dailyDraftProblems = {
  draft_too_few_cards: {
    en: "A draft in this format needs 15 cards that fit its cap, and five that cost a fifth of it or less. Choose another format, or close the draft.",
    ko: "이 포맷으로 드래프트하려면 상한에 맞는 카드 15장과, 코스트가 상한의 5분의 1 이하인 카드 5장이 필요합니다. 다른 포맷을 고르거나 드래프트를 닫으세요.",
    ja: "このフォーマットのドラフトには、上限に収まるカード15枚と、コストが上限の5分の1以下のカード5枚が必要です。別のフォーマットを選ぶか、ドラフトを休止してください。",
    zh: "以该赛制轮抽需要 15 张符合上限的卡，以及 5 张费用不超过上限五分之一的卡。请改选其他赛制，或关闭轮抽。",
  },
} satisfies Messages<ProblemOf<"dailyDraft">>;
