import type { Localized } from "../../game/kernel/locale.ts";

export const relicRunName: Localized = { en: "Relic Run", ko: "렐릭 런", ja: "レリックラン", zh: "遗物之旅" };
