import type { ProblemOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";
import { mechanicNames } from "./messages.ts";

export const raidFieldNames = {
  raid: { en: "Raid rules", ko: "레이드 규칙", ja: "レイドのルール", zh: "讨伐规则" },
  raidBosses: { en: "Raid bosses", ko: "레이드 보스", ja: "レイドボス", zh: "讨伐首领" },
  raidAttempts: { en: "Attempts a day", ko: "하루 도전 횟수", ja: "1日の挑戦回数", zh: "每日挑战次数" },
  damagePerFlip: { en: "Damage for a flip", ko: "뒤집기당 피해", ja: "1枚返すごとのダメージ", zh: "每次翻转的伤害" },
  damagePerHeldCard: {
    en: "Damage for a card held at the end",
    ko: "종료 시 보유 카드당 피해",
    ja: "終了時の自分のカード1枚のダメージ",
    zh: "结束时每张己方卡牌的伤害",
  },
  damageForWin: { en: "Damage for a win", ko: "승리 시 피해", ja: "勝利のダメージ", zh: "获胜的伤害" },
  raidHp: { en: "HP", ko: "HP", ja: "HP", zh: "生命值" },
  raidMechanic: { en: "Mechanic", ko: "기믹", ja: "ギミック", zh: "机制" },
  ...mechanicNames,
  mechanicDamage: { en: "Mechanic's damage", ko: "기믹 피해", ja: "ギミックのダメージ", zh: "机制伤害" },
  snsPerHundredDamage: {
    en: "Pay for 100 damage",
    ko: "피해 100당 보상",
    ja: "100ダメージの報酬",
    zh: "每 100 伤害的奖励",
  },
  raidPhases: { en: "Phase", ko: "페이즈", ja: "フェーズ", zh: "阶段" },
  markedSquares: {
    en: "Marked square (1 to 9, row by row)",
    ko: "표시할 칸(왼쪽 위부터 1~9)",
    ja: "印のマス（左上から1〜9）",
    zh: "标记格（自左上起 1 至 9）",
  },
  firstKillReward: { en: "First-kill reward", ko: "첫 토벌 보상", ja: "初討伐報酬", zh: "首次讨伐奖励" },
  laterKillPay: { en: "Pay for a later kill", ko: "재토벌 보상", ja: "再討伐の報酬", zh: "再次讨伐奖励" },
} satisfies Messages;

export const raidProblems = {
  raid_square_twice: {
    en: "A square is listed twice.",
    ko: "같은 칸이 두 번 들어 있습니다.",
    ja: "同じマスが2回入っています。",
    zh: "同一格出现了两次。",
  },
} satisfies Messages<ProblemOf<"raid">>;
