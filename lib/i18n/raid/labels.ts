import type { ProblemOf } from "../../game/kernel/definition.ts";
import { type Labels, under } from "../label.ts";
import type { Messages } from "../translate.ts";
import { mechanicNames } from "./messages.ts";

export const raidLabels = {
  raid: { en: "Raid rules", ko: "레이드 규칙", ja: "レイドのルール", zh: "讨伐规则" },
  "raid.raidAttempts": { en: "Attempts a day", ko: "하루 도전 횟수", ja: "1日の挑戦回数", zh: "每日挑战次数" },
  "raid.damagePerFlip": {
    en: "Damage for a flip",
    ko: "뒤집기당 피해",
    ja: "1枚返すごとのダメージ",
    zh: "每次翻转的伤害",
  },
  "raid.damagePerHeldCard": {
    en: "Damage for a card held at the end",
    ko: "종료 시 보유 카드당 피해",
    ja: "終了時の自分のカード1枚のダメージ",
    zh: "结束时每张己方卡牌的伤害",
  },
  "raid.damageForWin": { en: "Damage for a win", ko: "승리 시 피해", ja: "勝利のダメージ", zh: "获胜的伤害" },

  raidBosses: { en: "Raid bosses", ko: "레이드 보스", ja: "レイドボス", zh: "讨伐首领" },
  "raidBosses.raidHp": { en: "HP", ko: "HP", ja: "HP", zh: "生命值" },
  "raidBosses.raidMechanic": { en: "Mechanic", ko: "기믹", ja: "ギミック", zh: "机制" },
  ...under(["raidBosses.raidMechanic"], mechanicNames),
  "raidBosses.mechanicDamage": { en: "Mechanic's damage", ko: "기믹 피해", ja: "ギミックのダメージ", zh: "机制伤害" },
  "raidBosses.snsPerHundredDamage": {
    en: "Pay for 100 damage",
    ko: "피해 100당 보상",
    ja: "100ダメージの報酬",
    zh: "每 100 伤害的奖励",
  },
  "raidBosses.raidPhases": { en: "Phase", ko: "페이즈", ja: "フェーズ", zh: "阶段" },
  "raidBosses.raidPhases.markedSquares": {
    en: "Marked square (1 to 9, row by row)",
    ko: "표시할 칸(왼쪽 위부터 1~9)",
    ja: "印のマス（左上から1〜9）",
    zh: "标记格（自左上起 1 至 9）",
  },
  "raidBosses.laterKillPay": { en: "Pay for a later kill", ko: "재토벌 보상", ja: "再討伐の報酬", zh: "再次讨伐奖励" },
} satisfies Labels;

export const raidProblems = {
  raid_square_twice: {
    en: "A square is listed twice.",
    ko: "같은 칸이 두 번 들어 있습니다.",
    ja: "同じマスが2回入っています。",
    zh: "同一格出现了两次。",
  },
} satisfies Messages<ProblemOf<"raid">>;
