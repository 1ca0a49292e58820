// Written by `npm run lists` from components/*/battle-parts.tsx and components/modes/*/battle-parts.tsx.

export const BATTLE_PARTS = {
  ranked: () => import("../modes/ranked/battle-parts.tsx"),
  story: () => import("../modes/story/battle-parts.tsx"),
  tower: () => import("../modes/tower/battle-parts.tsx"),
  raid: () => import("../modes/raid/battle-parts.tsx"),
  rpg: () => import("../modes/rpg/battle-parts.tsx"),
  lessons: () => import("../lessons/battle-parts.tsx"),
  dailyDraft: () => import("../modes/daily-draft/battle-parts.tsx"),
  practice: () => import("../modes/practice/battle-parts.tsx"),
};
