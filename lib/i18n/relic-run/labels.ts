import type { ProblemOf } from "../../game/kernel/definition.ts";
import { sharedLabels } from "../admin/shared-labels.ts";
import { rarityNames } from "../cards/messages.ts";
import type { Labels } from "../label.ts";
import type { Messages } from "../translate.ts";

export const relicRunLabels = {
  relicRun: { en: "Relic Run", ko: "렐릭 런", ja: "レリックラン", zh: "遗物之旅" },
  "relicRun.startingRelic": { en: "Starting relic", ko: "시작 유물", ja: "初期レリック", zh: "初始遗物" },
  "relicRun.relicPool": { en: "Relic pool", ko: "유물 풀", ja: "レリックプール", zh: "遗物池" },
  "relicRun.formatId": {
    ...sharedLabels.formatId,
    hint: {
      en: "For new runs. The cap and the tie-break do not apply. Traits are given as a run starts, and stay on their cards.",
      ko: "새 런부터 적용됩니다. 코스트 상한과 동점 규칙은 적용되지 않습니다. 특성은 런을 시작할 때 정해져 카드에 남습니다.",
      ja: "新しいランから適用されます。コスト上限と同点時のルールは適用されません。特性はラン開始時に決まり、カードに残ります。",
      zh: "适用于新的旅程。费用上限和平分规则不适用。特性在旅程开始时确定，并保留在卡牌上。",
    },
  },
  "relicRun.relicPrice": {
    en: "A relic's price in gold",
    ko: "유물 가격(골드)",
    ja: "レリックの価格（ゴールド）",
    zh: "遗物价格（金币）",
  },
  "relicRun.runCardPrice": {
    en: "A card's price in gold",
    ko: "카드 가격(골드)",
    ja: "カードの価格（ゴールド）",
    zh: "卡牌价格（金币）",
  },
  "relicRun.runHp": { en: "The player's HP", ko: "플레이어 HP", ja: "プレイヤーのHP", zh: "玩家生命值" },
  "relicRun.turnEnergy": { en: "Energy a turn", ko: "턴당 에너지", ja: "1ターンのエネルギー", zh: "每回合能量" },
  "relicRun.guardBlock": {
    en: "Block from one Guard",
    ko: "방어 1회의 방어도",
    ja: "ガード1回のブロック",
    zh: "每次防御的格挡",
  },
  "relicRun.heroDamage": {
    en: "Damage of the player's flip",
    ko: "플레이어가 뒤집을 때의 피해",
    ja: "プレイヤーが返した時のダメージ",
    zh: "玩家每次翻转的伤害",
  },
  "relicRun.damagePerDeal": {
    en: "Foe's extra damage with each new board",
    ko: "새 보드마다 늘어나는 적의 피해",
    ja: "盤面ごとに増える敵のダメージ",
    zh: "每换一盘敌人增加的伤害",
  },
  "relicRun.winGold": { en: "Gold for a win", ko: "승리 골드", ja: "勝利のゴールド", zh: "胜利金币" },
  "relicRun.restHeal": {
    en: "HP from a rest",
    ko: "휴식으로 회복하는 HP",
    ja: "休憩で回復するHP",
    zh: "休息回复的生命值",
  },
  "relicRun.snsPerRow": {
    en: "Pay for each row cleared",
    ko: "통과한 층마다 지급",
    ja: "突破した段ごとの報酬",
    zh: "每通过一层的奖励",
  },
  "relicRun.snsForBoss": {
    en: "Extra pay for the boss",
    ko: "보스 추가 지급",
    ja: "ボスの追加報酬",
    zh: "首领额外奖励",
  },
  "relicRun.runRows": {
    en: "Rows of the map, with the boss's",
    ko: "지도의 층 수(보스 포함)",
    ja: "マップの段数（ボスを含む）",
    zh: "地图层数（含首领）",
  },
  "relicRun.runGold": { en: "Starting gold", ko: "시작 골드", ja: "初期ゴールド", zh: "初始金币" },

  relicFoes: { en: "Relic Run foes", ko: "렐릭 런 적", ja: "レリックランの敵", zh: "遗物之旅敌人" },
  "relicFoes.foeRank": { en: "Kind of foe", ko: "적의 종류", ja: "敵の種類", zh: "敌人类别" },
  "relicFoes.foeRank.commonFoe": { en: "Common foe", ko: "일반 적", ja: "通常の敵", zh: "普通敌人" },
  "relicFoes.foeRank.eliteFoe": { en: "Elite", ko: "엘리트", ja: "エリート", zh: "精英" },
  "relicFoes.foeRank.bossFoe": { en: "Final boss", ko: "최종 보스", ja: "最終ボス", zh: "最终首领" },
  "relicFoes.firstRow": { en: "From row", ko: "등장 시작 층", ja: "出現する最初の段", zh: "起始层" },
  "relicFoes.lastRow": { en: "To row", ko: "등장 마지막 층", ja: "出現する最後の段", zh: "结束层" },
  "relicFoes.foeHp": { en: "Foe's HP", ko: "적의 HP", ja: "敵のHP", zh: "敌人生命值" },
  "relicFoes.foeDamage": {
    en: "Damage of its flip",
    ko: "적이 뒤집을 때의 피해",
    ja: "敵が返した時のダメージ",
    zh: "敌人每次翻转的伤害",
  },
  "relicFoes.foeLevel": {
    en: "AI level (1 to 4)",
    ko: "AI 레벨(1~4)",
    ja: "AIレベル（1〜4）",
    zh: "AI 等级（1 至 4）",
  },

  relics: { en: "Relics", ko: "유물", ja: "レリック", zh: "遗物" },
  "relics.hook": { en: "When it fires", ko: "발동 시점", ja: "発動タイミング", zh: "触发时机" },
  "relics.hook.combatStart": { en: "Fight starts", ko: "전투 시작", ja: "戦闘開始", zh: "战斗开始" },
  "relics.hook.turnStart": { en: "Turn starts", ko: "턴 시작", ja: "ターン開始", zh: "回合开始" },
  "relics.hook.cardPlayed": { en: "Attack played", ko: "공격 카드 사용", ja: "攻撃カード使用", zh: "打出攻击牌" },
  "relics.hook.combatReward": { en: "Fight won", ko: "전투 승리", ja: "戦闘勝利", zh: "战斗胜利" },
  "relics.effect": { en: "Effect", ko: "효과", ja: "効果", zh: "效果" },
  "relics.effect.block": { en: "Block", ko: "방어도", ja: "ブロック", zh: "格挡" },
  "relics.effect.energy": { en: "Energy", ko: "에너지", ja: "エネルギー", zh: "能量" },
  "relics.effect.healOnAttack": { en: "Healing", ko: "회복", ja: "回復", zh: "回复" },
  "relics.effect.gold": { en: "Gold", ko: "골드", ja: "ゴールド", zh: "金币", alias: rarityNames.gold },
  "relics.value": { en: "Value", ko: "수치", ja: "値", zh: "数值" },
} satisfies Labels;

export const relicRunProblems = {
  relic_after_fight: {
    en: "This would do nothing: block and energy are gone once a fight is won. Choose gold or healing, or an earlier moment.",
    ko: "아무 효과가 없습니다. 방어도와 에너지는 전투가 끝나면 사라집니다. 골드나 회복을 고르거나 더 이른 시점을 고르세요.",
    ja: "効果がありません。ブロックとエネルギーは戦闘が終わると消えます。ゴールドか回復、またはもっと早いタイミングを選んでください。",
    zh: "这不会有任何效果：格挡和能量在战斗胜利后即消失。请选择金币或回复，或更早的时机。",
  },
  relic_energy_too_late: {
    en: "This would do nothing: energy is spent before a card is played, and is reset at the next turn. Choose another effect or moment.",
    ko: "아무 효과가 없습니다. 에너지는 카드를 내기 전에 쓰고 다음 턴에 초기화됩니다. 다른 효과나 시점을 고르세요.",
    ja: "効果がありません。エネルギーはカードを出す前に使い、次のターンにリセットされます。別の効果かタイミングを選んでください。",
    zh: "这不会有任何效果：能量在出牌前使用，下回合即重置。请选择其他效果或时机。",
  },
  relic_pool_retired: {
    en: "Elites and shops need at least one relic here that is not retired.",
    ko: "엘리트와 상점에 쓸, 제공 중인 유물이 하나 이상 필요합니다.",
    ja: "エリートとショップ用に、提供中のレリックが1つ以上必要です。",
    zh: "精英和商店需要至少一件未停用的遗物。",
  },
  relic_starter_in_pool: {
    en: "The starting relic is not part of the pool. Remove it here.",
    ko: "시작 유물은 풀에 넣을 수 없습니다. 여기서 빼 주세요.",
    ja: "初期レリックはプールに入れられません。ここから外してください。",
    zh: "初始遗物不能放入遗物池，请在此移除。",
  },
  run_rows_reversed: {
    en: "The last row cannot come before the first.",
    ko: "마지막 층이 시작 층보다 앞설 수 없습니다.",
    ja: "最後の段を最初の段より前にはできません。",
    zh: "结束层不能早于起始层。",
  },
  run_row_without_foe: {
    en: "No common foe appears on row {row}. Set one's rows under Relic Run foes.",
    ko: "{row}층에 나오는 일반 적이 없습니다. 렐릭 런 적에서 층을 설정하세요.",
    ja: "{row}段目に出る通常の敵がいません。「レリックランの敵」で段を設定してください。",
    zh: "第 {row} 层没有普通敌人。请在“遗物之旅敌人”中设置层数。",
  },
  run_without_elite: {
    en: "No elite appears on a row of fights. Set one's rows under Relic Run foes.",
    ko: "전투 층에 나오는 엘리트가 없습니다. 렐릭 런 적에서 층을 설정하세요.",
    ja: "戦闘の段に出るエリートがいません。「レリックランの敵」で段を設定してください。",
    zh: "战斗层中没有精英。请在“遗物之旅敌人”中设置层数。",
  },
  run_without_boss: {
    en: "No final boss appears on row {row}, the last. Set one's rows under Relic Run foes.",
    ko: "마지막 {row}층에 나오는 최종 보스가 없습니다. 렐릭 런 적에서 층을 설정하세요.",
    ja: "最後の{row}段目に出る最終ボスがいません。「レリックランの敵」で段を設定してください。",
    zh: "最后的第 {row} 层没有最终首领。请在“遗物之旅敌人”中设置层数。",
  },
} satisfies Messages<ProblemOf<"relicRun">>;
