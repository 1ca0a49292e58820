import type { Localized } from "../../game/kernel/locale.ts";

export const coachName: Localized = { en: "Coach", ko: "코치", ja: "コーチ", zh: "教练" };
