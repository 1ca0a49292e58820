export type CareCode =
  "hero_full" | "hero_content" | "hero_rested" | "hero_mastered" | "hero_tired" | "hero_hungry" | "care_limit";

export type GrowthCode =
  CareCode | "stale_price" | "wrong_slot" | "gear_missing" | "unknown_skin" | "skin_locked" | "skin_owned";
