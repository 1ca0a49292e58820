import type { Messages } from "./translate.ts";

export const slideMessages = {
  instruction: { en: "-", ko: "-", ja: "-", zh: "-" },
  keys: { en: "-", ko: "-", ja: "-", zh: "-" },
} satisfies Messages;
