import type { ProblemOf } from "../../game/kernel/definition.ts";
import type { Labels } from "../label.ts";
import type { Messages } from "../translate.ts";

export const featuresLabels = {
  features: { en: "Feature switches", ko: "기능 스위치", ja: "機能スイッチ", zh: "功能开关" },
  "features.shopOpen": { en: "Shop", ko: "상점", ja: "ショップ", zh: "商店" },
  "features.tenPulls": { en: "Ten-pulls", ko: "10연차", ja: "10連", zh: "十连抽" },
  "features.pickUps": { en: "Pick-up banners", ko: "픽업 배너", ja: "ピックアップ", zh: "概率提升活动" },
  "features.battlesOpen": { en: "Battles", ko: "배틀", ja: "バトル", zh: "对战" },
  "features.rematches": { en: "Rematches", ko: "재대결", ja: "再戦", zh: "再战" },
  "features.autoPlay": { en: "AUTO", ko: "자동 전투", ja: "オート", zh: "自动战斗" },
  "features.equipment": { en: "Operations: equipment", ko: "작전: 장비", ja: "作戦：装備", zh: "行动：装备" },
  "features.equipmentWeapons": {
    en: "Operations: weapon slots",
    ko: "작전: 무기 슬롯",
    ja: "作戦：武器スロット",
    zh: "行动：武器栏位",
  },
  "features.equipmentSkills": {
    en: "Operations: weapon skills",
    ko: "작전: 무기 스킬",
    ja: "作戦：武器スキル",
    zh: "行动：武器技能",
  },
  "features.equipmentArmour": { en: "Operations: armour", ko: "작전: 방어구", ja: "作戦：防具", zh: "行动：护甲" },
  "features.inventory": {
    en: "Operations: bag screen",
    ko: "작전: 가방 화면",
    ja: "作戦：バッグ画面",
    zh: "行动：背包界面",
  },
  "features.customisation": {
    en: "Operations: parts and modules",
    ko: "작전: 파츠·모듈 개조",
    ja: "作戦：パーツ・モジュール改造",
    zh: "行动：配件与模块改造",
  },
  "features.startHub": { en: "Operations: hub", ko: "작전: 거점", ja: "作戦：拠点", zh: "行动：据点" },
  "features.mapGeneration": {
    en: "Operations: map generation",
    ko: "작전: 맵 생성",
    ja: "作戦：マップ生成",
    zh: "行动：地图生成",
  },
  "features.runSetup": { en: "Operations: briefing", ko: "작전: 브리핑", ja: "作戦：ブリーフィング", zh: "行动：简报" },
  "features.extraction": { en: "Operations: extraction", ko: "작전: 탈출", ja: "作戦：脱出", zh: "行动：撤离" },
  "features.mapObstacles": { en: "Operations: obstacles", ko: "작전: 방해물", ja: "作戦：障害物", zh: "行动：障碍物" },
  "features.roomWarp": {
    en: "Operations: room warp",
    ko: "작전: 방 워프",
    ja: "作戦：ルームワープ",
    zh: "行动：房间传送",
  },
} satisfies Labels;

export const featuresProblems = {
  dependency_off: {
    en: "This needs “{needs}”, which is off.",
    ko: "꺼져 있는 “{needs}” 기능이 필요합니다.",
    ja: "オフになっている「{needs}」が必要です。",
    zh: "需要先开启“{needs}”。",
  },
} satisfies Messages<ProblemOf<"features">>;
