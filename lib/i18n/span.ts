import type { Localized } from "../game/kernel/locale.ts";
import type { Params } from "../game/kernel/refusal.ts";
import type { Messages } from "./translate.ts";

export const spanMessages = {
  hours: { en: "{hours} h", ko: "{hours}시간", ja: "{hours}時間", zh: "{hours} 小时" },
  minutes: { en: "{minutes} min", ko: "{minutes}분", ja: "{minutes}分", zh: "{minutes} 分钟" },
  both: {
    en: "{hours} h {minutes} min",
    ko: "{hours}시간 {minutes}분",
    ja: "{hours}時間{minutes}分",
    zh: "{hours} 小时 {minutes} 分",
  },
} satisfies Messages;

export function describeMinutes(total: number, t: (message: Localized, params: Params) => string): string {
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return t(spanMessages[hours === 0 ? "minutes" : minutes === 0 ? "hours" : "both"], { hours, minutes });
}
