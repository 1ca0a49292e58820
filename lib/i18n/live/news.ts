import type { Messages } from "../translate.ts";

export const liveNewsMessages = {
  running: {
    en: "Your live battle is running. Go back to it",
    ko: "진행 중인 실시간 대전으로 돌아가기",
    ja: "進行中のライブ対戦に戻る",
    zh: "返回进行中的实时对战",
  },
  awaited: {
    en: "Your friend has come. Begin the battle",
    ko: "친구가 왔습니다. 배틀 시작하기",
    ja: "友だちが来ました。バトルを始める",
    zh: "好友已到，开始对战",
  },
  ended: {
    en: "A live battle ended while you were away. See the result",
    ko: "자리를 비운 사이 실시간 대전이 끝났습니다. 결과 보기",
    ja: "不在の間にライブ対戦が終わりました。結果を見る",
    zh: "你不在时实时对战已结束，查看结果",
  },
} satisfies Messages;
