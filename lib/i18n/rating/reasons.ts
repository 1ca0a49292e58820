import type { ReasonOf } from "../../game/kernel/definition.ts";
import type { Messages } from "../translate.ts";

export const ratingReasons = {
  season: { en: "Season reward", ko: "시즌 보상", ja: "シーズン報酬", zh: "赛季奖励" },
} satisfies Messages<ReasonOf<"rating">>;
