import type { Messages } from "../translate.ts";

export const sharingMessages = {
  copy: { en: "Copy the link", ko: "링크 복사", ja: "リンクをコピー", zh: "复制链接" },
  copied: { en: "Copied.", ko: "복사했습니다.", ja: "コピーしました。", zh: "已复制。" },
  copyFailed: {
    en: "This browser would not copy it. Select the link above and copy it yourself.",
    ko: "이 브라우저에서는 복사할 수 없습니다. 위 링크를 선택해 직접 복사하세요.",
    ja: "このブラウザではコピーできません。上のリンクを選択してコピーしてください。",
    zh: "此浏览器无法复制，请选中上方链接手动复制。",
  },
} satisfies Messages;
