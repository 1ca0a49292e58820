import type { Messages } from "./translate.ts";

export const sorceryMessages = {
  instruction: { en: "-", ko: "-", ja: "-", zh: "-" },
  keys: { en: "-", ko: "-", ja: "-", zh: "-" },
} satisfies Messages;
