import type { Messages } from "../translate.ts";

export const kitSlotNames = {
  mainWeapon: { en: "Main weapon", ko: "메인 무기", ja: "メイン武器", zh: "主武器" },
  secondaryWeapon: { en: "Secondary weapon", ko: "보조 무기", ja: "サブ武器", zh: "副武器" },
  eitherWeapon: { en: "Either weapon", ko: "메인 또는 보조 무기", ja: "どちらかの武器", zh: "任一武器" },
  head: { en: "Head", ko: "머리", ja: "頭", zh: "头部" },
  body: { en: "Body", ko: "몸", ja: "胴", zh: "身体" },
  hands: { en: "Hands", ko: "손", ja: "手", zh: "手部" },
  feet: { en: "Feet", ko: "발", ja: "足", zh: "脚部" },
  tip: { en: "Barrel or edge", ko: "총열·날", ja: "銃身・刃", zh: "枪管或刃" },
  sight: { en: "Sight", ko: "조준기", ja: "照準器", zh: "瞄具" },
  grip: { en: "Grip", ko: "손잡이", ja: "グリップ", zh: "握把" },
} satisfies Messages;

export const listNames = {
  weapons: { en: "Weapons", ko: "무기", ja: "武器", zh: "武器" },
  armour: { en: "Armour", ko: "방어구", ja: "防具", zh: "护甲" },
  weaponParts: { en: "Weapon parts", ko: "무기 파츠", ja: "武器パーツ", zh: "武器配件" },
  itemModules: { en: "Modules", ko: "모듈", ja: "モジュール", zh: "模块" },
  salvageItems: { en: "Salvage", ko: "회수품", ja: "回収品", zh: "回收物" },
  weaponSkills: { en: "Weapon skills", ko: "무기 스킬", ja: "武器スキル", zh: "武器技能" },
  medkit: { en: "Medkits", ko: "구급상자", ja: "救急キット", zh: "医疗包" },
} satisfies Messages;
