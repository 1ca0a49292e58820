import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const storyParts = {
  story: { en: "Story progress", ko: "스토리 진행도", ja: "ストーリーの進行状況", zh: "故事进度" },
} satisfies Messages<PartOf<"story">>;
