import type { Emote } from "../../game/modes/live/emotes.ts";
import type { Messages } from "../translate.ts";

export const emoteWords = {
  hello: { en: "Hello!", ko: "안녕!", ja: "よろしく", zh: "你好！" },
  goodLuck: { en: "Good luck!", ko: "파이팅!", ja: "ファイト", zh: "加油！" },
  niceMove: { en: "Nice move!", ko: "좋은 수!", ja: "いい手！", zh: "好棋！" },
  wow: { en: "Wow!", ko: "우와!", ja: "すごい！", zh: "厉害！" },
  thanks: { en: "Thanks!", ko: "고마워요", ja: "どうも！", zh: "谢谢！" },
  goodGame: { en: "Good game!", ko: "즐거웠어요", ja: "いい勝負", zh: "打得精彩" },
} satisfies Messages<Emote>;

export const emoteMessages = {
  emotes: { en: "Emotes", ko: "감정 표현", ja: "エモート", zh: "表情" },
  spent: {
    en: "You have used this battle's emotes",
    ko: "이번 배틀의 감정 표현을 모두 썼습니다",
    ja: "このバトルのエモートは使い切りました",
    zh: "本场对战的表情已用完",
  },
  mute: { en: "Mute rivals' emotes", ko: "상대 감정 표현 끄기", ja: "相手のエモートをミュート", zh: "屏蔽对手的表情" },
  muted: { en: "Emotes muted", ko: "감정 표현 꺼짐", ja: "エモートをミュート中", zh: "已屏蔽表情" },
  unmuted: { en: "Emotes on", ko: "감정 표현 켜짐", ja: "エモートを表示中", zh: "已显示表情" },
  notSent: { en: "Not sent", ko: "전송 실패", ja: "送信失敗", zh: "未能发送" },
  says: { en: "{name}: {words}", ko: "{name}: {words}", ja: "{name}：{words}", zh: "{name}：{words}" },
} satisfies Messages;
