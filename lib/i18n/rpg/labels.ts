import type { ProblemOf } from "../../game/kernel/definition.ts";
import { sharedLabels } from "../admin/shared-labels.ts";
import { type Labels, under } from "../label.ts";
import type { Messages } from "../translate.ts";

export const rpgLabels = {
  rpg: { en: "Kadan RPG", ko: "카단 RPG", ja: "カダンRPG", zh: "卡丹 RPG" },
  "rpg.rpgSnsPerDay": {
    en: "Most paid a day (the rest waits)",
    ko: "하루 최대 지급액(나머지는 보관)",
    ja: "1日の支払い上限（残りは保管）",
    zh: "每日发放上限（其余暂存）",
  },
  "rpg.echoPointsPerBoost": {
    en: "Stat points for +1 on one card",
    ko: "카드 한 장 +1에 필요한 스탯",
    ja: "カード1枚の+1に必要なステータス",
    zh: "一张卡牌 +1 所需属性点",
  },
  "rpg.echoKeptPercent": {
    en: "Stats kept on reincarnation (%)",
    ko: "환생 시 계승하는 스탯(%)",
    ja: "転生で引き継ぐステータス（%）",
    zh: "转生时继承的属性（%）",
  },
  "rpg.cycleSideBonus": {
    en: "Added to monsters' sides each cycle",
    ko: "회차마다 몬스터의 면에 더하는 값",
    ja: "周回ごとにモンスターの辺へ加える値",
    zh: "每周目怪物各边增加值",
  },
  "rpg.cycleLead": {
    en: "Most that this may exceed the kept stats, per side",
    ko: "이 값이 계승 스탯을 앞설 수 있는 한도(면당)",
    ja: "この値が継承ステータスを上回れる上限（1辺あたり）",
    zh: "该值最多可超出继承属性多少（每边）",
  },

  rpgChapters: { en: "Kadan RPG: chapters", ko: "카단 RPG: 챕터", ja: "カダンRPG：章", zh: "卡丹 RPG：章节" },
  "rpgChapters.rpgGuard1": {
    en: "First guard (its first card stands on the map)",
    ko: "첫 번째 파수꾼(첫 카드가 맵에 등장)",
    ja: "1体目の番人（先頭のカードがマップに立つ）",
    zh: "第一守卫（首张卡牌显示在地图上）",
  },
  ...under(["rpgChapters.rpgGuard1", "rpgChapters.rpgGuard2", "rpgChapters.rpgBoss", "rpgChapters.rpgQuest"], {
    echoStat: {
      en: "Stat that Kadan gains",
      ko: "카단이 얻는 스탯",
      ja: "カダンが得るステータス",
      zh: "卡丹获得的属性",
    },
    echoPoints: { en: "Stat points", ko: "스탯 포인트", ja: "ステータスポイント", zh: "属性点" },
  }),
  ...under(
    [
      "rpgChapters.rpgGuard1.echoStat",
      "rpgChapters.rpgGuard2.echoStat",
      "rpgChapters.rpgBoss.echoStat",
      "rpgChapters.rpgQuest.echoStat",
    ],
    {
      echoMight: { en: "Might (top)", ko: "힘(위)", ja: "力（上）", zh: "力量（上）" },
      echoSpeed: { en: "Speed (right)", ko: "민첩(오른쪽)", ja: "速さ（右）", zh: "敏捷（右）" },
      echoGuard: { en: "Guard (bottom)", ko: "수비(아래)", ja: "守り（下）", zh: "守护（下）" },
      echoWit: { en: "Wit (left)", ko: "지혜(왼쪽)", ja: "知恵（左）", zh: "智慧（左）" },
    },
  ),
  "rpgChapters.rpgGuard2": { en: "Second guard", ko: "두 번째 파수꾼", ja: "2体目の番人", zh: "第二守卫" },
  "rpgChapters.rpgBoss": { en: "Boss", ko: "보스", ja: "ボス", zh: "首领" },
  "rpgChapters.rpgChest1": { en: "First chest", ko: "첫 번째 상자", ja: "1つ目の宝箱", zh: "第一个宝箱" },
  "rpgChapters.rpgChest2": { en: "Second chest", ko: "두 번째 상자", ja: "2つ目の宝箱", zh: "第二个宝箱" },
  "rpgChapters.rpgQuest": { en: "Quest reward", ko: "퀘스트 보상", ja: "クエスト報酬", zh: "任务奖励" },
  ...under(["rpgChapters.rpgChest1", "rpgChapters.rpgChest2", "rpgChapters.rpgQuest"], {
    cards: {
      ...sharedLabels.cards,
      hint: {
        en: "Cards and loadout items are given in the first cycle only.",
        ko: "카드와 로드아웃 아이템은 첫 회차에만 지급됩니다.",
        ja: "カードとロードアウト品は1周目でのみ付与されます。",
        zh: "卡牌和配装物品仅在第一周目发放。",
      },
    },
  }),
} satisfies Labels;

export const rpgProblems = {
  rpg_chapter_order: {
    en: 'Chapter {number} must have the ID "{id}". The ten maps have a fixed order.',
    ko: '{number}챕터의 ID는 "{id}"여야 합니다. 열 개 맵의 순서는 고정입니다.',
    ja: "第{number}章のIDは「{id}」にしてください。10枚のマップの順番は固定です。",
    zh: "第 {number} 章的 ID 必须是“{id}”。十张地图的顺序是固定的。",
  },
} satisfies Messages<ProblemOf<"rpg">>;
