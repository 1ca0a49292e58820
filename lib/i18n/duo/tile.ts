import type { Messages } from "../translate.ts";

export const duoTileMessages = {
  shared: {
    en: "On one phone, offline too",
    ko: "한 기기로, 오프라인도 가능",
    ja: "1台で、オフラインでも",
    zh: "共用一台手机，可离线",
  },
} satisfies Messages;
