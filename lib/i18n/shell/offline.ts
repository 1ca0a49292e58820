import type { Messages } from "../translate.ts";

export const offlineMessages = {
  notInstalled: {
    en: "The game could not be saved on this device, so it will not open offline. Check your connection and free space.",
    ko: "게임을 이 기기에 저장하지 못해 오프라인에서는 열리지 않습니다. 네트워크와 저장 공간을 확인하세요.",
    ja: "ゲームをこの端末に保存できなかったため、オフラインでは開けません。通信環境と空き容量を確認してください。",
    zh: "未能将游戏保存到此设备，因此无法离线打开。请检查网络和存储空间。",
  },
  retry: { en: "Try again", ko: "다시 시도", ja: "再試行", zh: "重试" },
  dismiss: { en: "Not now", ko: "나중에", ja: "あとで", zh: "以后再说" },
} satisfies Messages;
