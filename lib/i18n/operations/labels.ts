import type { ProblemOf } from "../../game/kernel/definition.ts";
import { type Labels, under } from "../label.ts";
import { perkEffectLabels } from "../loadout/labels.ts";
import type { Messages } from "../translate.ts";

export const operationsLabels = {
  operations: { en: "Operations", ko: "작전", ja: "作戦", zh: "行动" },
  "operations.recoveryPerDay": {
    en: "Recovery bonus a day, at most",
    ko: "하루 회수 보너스 상한",
    ja: "1日の回収ボーナス上限",
    zh: "每日回收奖励上限",
  },
  "operations.minibossHealth": {
    en: "Miniboss health at stage 1",
    ko: "1스테이지 미니보스 체력",
    ja: "ステージ1の中ボス体力",
    zh: "第 1 阶段小首领生命",
  },
  "operations.minibossStagePercent": {
    en: "Miniboss health added by each stage (%)",
    ko: "스테이지당 미니보스 체력 증가(%)",
    ja: "ステージごとの中ボス体力増加（%）",
    zh: "每阶段小首领生命增幅（%）",
  },
  "operations.defenceSeconds": {
    en: "Extraction defence (seconds)",
    ko: "탈출 방어 시간(초)",
    ja: "脱出防衛（秒）",
    zh: "撤离防守（秒）",
  },
  "operations.limitSeconds": {
    en: "Time limit (seconds)",
    ko: "제한 시간(초)",
    ja: "制限時間（秒）",
    zh: "时限（秒）",
  },
  "operations.firstTacLevel": {
    en: "Tac EXP for the first level",
    ko: "첫 레벨에 필요한 Tac EXP",
    ja: "最初のレベルに必要なTac EXP",
    zh: "首次升级所需战术经验",
  },
  "operations.tacLevelGrowth": {
    en: "Tac EXP added by each level",
    ko: "레벨마다 늘어나는 Tac EXP",
    ja: "レベルごとのTac EXP増加",
    zh: "每级增加的战术经验",
  },
  "operations.difficulties": { en: "Difficulty", ko: "난이도", ja: "難易度", zh: "难度" },
  ...under(["operations.difficulties", "operations.penalties"], {
    enemyHealthPercent: { en: "Enemy health (%)", ko: "적 체력(%)", ja: "敵の体力（%）", zh: "敌人生命（%）" },
    enemyDamagePercent: { en: "Enemy attack (%)", ko: "적 공격(%)", ja: "敵の攻撃（%）", zh: "敌人攻击（%）" },
    enemyDefensePercent: { en: "Enemy defence (%)", ko: "적 방어(%)", ja: "敵の防御（%）", zh: "敌人防御（%）" },
    enemySpeedPercent: { en: "Enemy speed (%)", ko: "적 이동(%)", ja: "敵の速度（%）", zh: "敌人速度（%）" },
    heroHealthPercent: { en: "Hero's health (%)", ko: "영웅 체력(%)", ja: "ヒーローの体力（%）", zh: "英雄生命（%）" },
  }),
  ...under(["operations.difficulties", "operations.penalties", "operationSizes", "operationRegions"], {
    recoveryPercent: { en: "Recovery (%)", ko: "회수 배율(%)", ja: "回収倍率（%）", zh: "回收倍率（%）" },
  }),
  "operations.penalties": { en: "Penalty", ko: "페널티", ja: "ペナルティ", zh: "惩罚" },
  "operations.tacPerks": { en: "Tac passive", ko: "Tac 패시브", ja: "Tacパッシブ", zh: "战术被动" },
  "operations.tacPerks.perkEffect": { en: "Effect", ko: "효과", ja: "効果", zh: "效果" },
  ...under(["operations.tacPerks.perkEffect"], perkEffectLabels),
  "operations.tacPerks.perLevel": { en: "Amount a level", ko: "레벨당 수치", ja: "レベルごとの値", zh: "每级数值" },
  "operations.tacPerks.topPerkLevel": { en: "Highest level", ko: "최고 레벨", ja: "最高レベル", zh: "最高等级" },

  operationSizes: { en: "Operation sizes", ko: "작전 규모", ja: "作戦規模", zh: "行动规模" },
  "operationSizes.contractStake": { en: "Stake", ko: "투입 비용", ja: "出撃費", zh: "投入" },
  "operationSizes.highGradePercent": {
    en: "Weight of high-grade finds (%)",
    ko: "고등급 가중치(%)",
    ja: "高等級の重み（%）",
    zh: "高级物品权重（%）",
  },
  "operationSizes.hasBoss": {
    en: "Has the region's boss",
    ko: "지역 보스 등장",
    ja: "地域ボスが出現",
    zh: "出现区域首领",
  },
  "operationSizes.rooms": { en: "Rooms", ko: "방 수", ja: "部屋数", zh: "房间数" },
  ...under(["operationSizes.rooms", "operationSizes.enemiesPerFight"], {
    least: { en: "At least", ko: "최소", ja: "最小", zh: "最少" },
    most: { en: "At most", ko: "최대", ja: "最大", zh: "最多" },
  }),
  "operationSizes.fightingRooms": { en: "Fighting rooms", ko: "교전 방", ja: "交戦部屋", zh: "交战房间" },
  "operationSizes.minibossRooms": { en: "Miniboss rooms", ko: "미니보스 방", ja: "中ボス部屋", zh: "小首领房间" },
  "operationSizes.supplyRooms": { en: "Supply rooms", ko: "보급 방", ja: "補給部屋", zh: "补给房间" },
  "operationSizes.enemiesPerFight": { en: "Enemies in a fight", ko: "교전당 적 수", ja: "1戦の敵数", zh: "每场敌人数" },
  "operationSizes.spawnBudget": { en: "Spawn budget", ko: "적 생성 예산", ja: "敵の出現予算", zh: "敌人生成预算" },
  "operationSizes.waveSize": { en: "Enemies in a wave", ko: "웨이브당 적 수", ja: "1ウェーブの敵数", zh: "每波敌人数" },
  "operationSizes.swarmPercent": {
    en: "Waves that are swarms (%)",
    ko: "스웜 웨이브 비율(%)",
    ja: "群れのウェーブ（%）",
    zh: "虫群波次（%）",
  },
  "operationSizes.elitePercent": { en: "Elites (%)", ko: "엘리트 비율(%)", ja: "エリート（%）", zh: "精英（%）" },
  "operationSizes.signalSeconds": {
    en: "Extraction signal (seconds)",
    ko: "탈출 신호 개방(초)",
    ja: "脱出信号（秒）",
    zh: "撤离信号（秒）",
  },

  operationRegions: { en: "Operation regions", ko: "작전 지역", ja: "作戦地域", zh: "行动区域" },
  "operationRegions.stage": { en: "Stage", ko: "스테이지", ja: "ステージ", zh: "阶段" },
  "operationRegions.regionColour": { en: "Colour", ko: "색상", ja: "色", zh: "颜色" },
  "operationRegions.regionColour.violet": { en: "Violet", ko: "보라", ja: "紫", zh: "紫色" },
  "operationRegions.regionColour.green": { en: "Green", ko: "초록", ja: "緑", zh: "绿色" },
  "operationRegions.regionColour.blue": { en: "Blue", ko: "파랑", ja: "青", zh: "蓝色" },
  "operationRegions.regionColour.slate": { en: "Slate", ko: "회청색", ja: "青灰", zh: "青灰色" },
  "operationRegions.regionColour.red": { en: "Red", ko: "빨강", ja: "赤", zh: "红色" },
  "operationRegions.regionColour.amber": { en: "Amber", ko: "호박색", ja: "琥珀", zh: "琥珀色" },
  "operationRegions.commonEnemies": { en: "Common enemy", ko: "일반 적", ja: "通常の敵", zh: "普通敌人" },
  ...under(["operationRegions.commonEnemies", "operationRegions.swarmEnemy", "operationRegions.regionBoss"], {
    health: { en: "Health", ko: "체력", ja: "体力", zh: "生命" },
  }),
  ...under(
    [
      "operationRegions.commonEnemies",
      "operationRegions.swarmEnemy",
      "operationRegions.miniboss",
      "operationRegions.regionBoss",
    ],
    {
      damage: { en: "Damage", ko: "피해", ja: "ダメージ", zh: "伤害" },
      defense: { en: "Defence", ko: "방어", ja: "防御", zh: "防御" },
      speed: { en: "Speed (pixels a second)", ko: "속도(초당 픽셀)", ja: "速度（ピクセル/秒）", zh: "速度（像素/秒）" },
      radius: { en: "Radius (pixels)", ko: "반지름(픽셀)", ja: "半径（ピクセル）", zh: "半径（像素）" },
      keepsAway: {
        en: "Keeps this far away (pixels)",
        ko: "유지 거리(픽셀)",
        ja: "保つ距離（ピクセル）",
        zh: "保持距离（像素）",
      },
      attacks: { en: "Attack, in turn", ko: "공격 순서", ja: "攻撃の順番", zh: "攻击顺序" },
      restMs: { en: "Rest between attacks (ms)", ko: "공격 간격(ms)", ja: "攻撃間隔（ms）", zh: "攻击间隔（毫秒）" },
      tacExperience: { en: "Tac EXP", ko: "Tac EXP", ja: "Tac EXP", zh: "战术经验" },
    },
  ),
  ...under(
    [
      "operationRegions.commonEnemies.attacks",
      "operationRegions.swarmEnemy.attacks",
      "operationRegions.miniboss.attacks",
      "operationRegions.regionBoss.attacks",
    ],
    {
      aim: { en: "Aimed shot", ko: "조준 사격", ja: "狙い撃ち", zh: "瞄准射击" },
      fan: { en: "Fan of shots", ko: "부채꼴 탄막", ja: "扇状弾", zh: "扇形弹幕" },
      circle: { en: "Circle of shots", ko: "원형 탄막", ja: "円形弾", zh: "环形弹幕" },
      spiral: { en: "Spiral of shots", ko: "나선 탄막", ja: "螺旋弾", zh: "螺旋弹幕" },
      charge: { en: "Charge", ko: "돌진", ja: "突進", zh: "冲锋" },
      slam: { en: "Slam", ko: "내려찍기", ja: "叩きつけ", zh: "猛击" },
      summon: { en: "Summon a swarm", ko: "스웜 소환", ja: "群れを召喚", zh: "召唤虫群" },
    },
  ),
  "operationRegions.swarmEnemy": { en: "Swarm enemy", ko: "스웜 적", ja: "群れの敵", zh: "虫群敌人" },
  "operationRegions.miniboss": { en: "Miniboss", ko: "미니보스", ja: "中ボス", zh: "小首领" },
  "operationRegions.regionBoss": { en: "Boss", ko: "보스", ja: "ボス", zh: "首领" },
} satisfies Labels;

export const operationsProblems = {
  span_backwards: {
    en: "The least is above the most.",
    ko: "최솟값이 최댓값보다 큽니다.",
    ja: "最小が最大を上回っています。",
    zh: "最小值大于最大值。",
  },
  too_few_rooms: {
    en: "This size needs at least {needed|# room|# rooms}.",
    ko: "이 규모에는 방이 {needed}개 이상 필요합니다.",
    ja: "この規模には{needed}部屋以上必要です。",
    zh: "该规模至少需要 {needed} 个房间。",
  },
  signal_after_limit: {
    en: "The signal and the defence must end before the time limit.",
    ko: "신호와 방어전이 제한 시간 전에 끝나야 합니다.",
    ja: "信号と防衛は制限時間前に終わる必要があります。",
    zh: "信号与防守必须在时限前结束。",
  },
  none_on_offer: {
    en: "At least one must stay on offer.",
    ko: "하나 이상은 제공되어야 합니다.",
    ja: "少なくとも1つは提供が必要です。",
    zh: "至少须保留一项。",
  },
} satisfies Messages<ProblemOf<"operations">>;
