import type { Messages } from "../translate.ts";

export const soundMessages = {
  sound: { en: "Sound", ko: "소리", ja: "サウンド", zh: "声音" },
  music: { en: "Music", ko: "배경 음악", ja: "BGM", zh: "背景音乐" },
  effects: { en: "Sound effects", ko: "효과음", ja: "効果音", zh: "音效" },
} satisfies Messages;
