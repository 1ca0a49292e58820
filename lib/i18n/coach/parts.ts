import type { PartOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const coachParts = {
  drills: { en: "Drills", ko: "복습 문제", ja: "復習問題", zh: "错题" },
} satisfies Messages<PartOf<"coach">>;
