import type { Messages } from "../translate.ts";

export const roundsMessages = {
  lives: { en: "{lives|# life|# lives}", ko: "목숨: {lives}", ja: "ライフ：{lives}", zh: "生命：{lives}" },
} satisfies Messages;
