import type { CareCode } from "../../game/systems/growth/care.ts";
import type { Messages } from "../translate.ts";

export const careWords = {
  hunger: { en: "Hunger", ko: "배고픔", ja: "空腹", zh: "饥饿" },
  happiness: { en: "Happiness", ko: "행복", ja: "ごきげん", zh: "快乐" },
  fatigue: { en: "Fatigue", ko: "피로", ja: "疲労", zh: "疲劳" },
  experience: { en: "Experience", ko: "경험치", ja: "経験値", zh: "经验" },
  affinity: { en: "Affinity", ko: "친밀도", ja: "親密度", zh: "亲密度" },
  feed: { en: "Feed", ko: "밥 주기", ja: "ごはん", zh: "喂食" },
  play: { en: "Play", ko: "놀기", ja: "あそぶ", zh: "玩耍" },
  train: { en: "Train", ko: "훈련", ja: "特訓", zh: "训练" },
  rest: { en: "Rest", ko: "휴식", ja: "休む", zh: "休息" },
} satisfies Messages;

export const careObstacles = {
  hero_full: { en: "Full", ko: "배부름", ja: "満腹", zh: "吃饱了" },
  hero_content: { en: "Overjoyed", ko: "아주 행복", ja: "大満足", zh: "很开心" },
  hero_rested: { en: "Rested", ko: "쌩쌩함", ja: "元気", zh: "精力足" },
  hero_mastered: { en: "Top level", ko: "최고 레벨", ja: "最高Lv", zh: "已满级" },
  hero_tired: { en: "Rest first", ko: "휴식 필요", ja: "休みが必要", zh: "先休息" },
  hero_hungry: { en: "Feed first", ko: "밥 필요", ja: "食事が必要", zh: "先喂食" },
  care_limit: { en: "Tomorrow", ko: "내일 다시", ja: "また明日", zh: "明天再来" },
} satisfies Messages<CareCode>;

export const moodLines = {
  hungry: { en: "My stomach is growling…", ko: "배가 꼬르륵거려요…", ja: "お腹がぐうぐう…", zh: "肚子咕咕叫……" },
  sleepy: { en: "I can hardly stay awake…", ko: "눈이 자꾸 감겨요…", ja: "もう眠いよ…", zh: "困得睁不开眼……" },
  lonely: { en: "I missed you.", ko: "보고 싶었어요.", ja: "さみしかったよ。", zh: "我好想你。" },
  calm: { en: "Ready when you are.", ko: "언제든 준비됐어요.", ja: "いつでも行けるよ。", zh: "随时可以出发。" },
  cheerful: { en: "What a fine day!", ko: "정말 좋은 날이에요!", ja: "今日は最高！", zh: "今天真棒！" },
} satisfies Messages;

export const reactionLines = {
  feed: { en: "Delicious!", ko: "맛있어요!", ja: "おいしい！", zh: "真好吃！" },
  play: { en: "Again, again!", ko: "한 번 더요!", ja: "もう一回！", zh: "再来一次！" },
  train: { en: "Hi-yah!", ko: "이얍!", ja: "えいっ！", zh: "嘿哈！" },
  rest: { en: "Zzz…", ko: "쿨쿨…", ja: "すやすや…", zh: "呼呼……" },
} satisfies Messages;
