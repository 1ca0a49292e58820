import type { Messages } from "../translate.ts";

export const lossTipMessages = {
  title: { en: "What to try", ko: "이렇게 해 보세요", ja: "次に試すこと", zh: "可以试试" },
  trait: {
    en: "No trait: field {count} of your {faction} cards",
    ko: "특성이 없어요. {faction} 카드 {count}장을 넣어 보세요",
    ja: "特性なし。{faction}のカードを{count}枚入れよう",
    zh: "没有特性：放入 {count} 张{faction}卡牌",
  },
  cap: {
    en: "{unused} of the cap is unused: add {name}",
    ko: "코스트가 {unused} 남아요. {name} 카드를 넣어 보세요",
    ja: "コストが{unused}余っています。{name}を入れよう",
    zh: "费用还剩 {unused}：加入{name}",
  },
  card: {
    en: "{name} would make the deck stronger",
    ko: "{name} 카드를 넣으면 더 강해져요",
    ja: "{name}を入れるともっと強くなります",
    zh: "加入{name}能让卡组更强",
  },
  gear: {
    en: "Put on {count|a better piece|# better pieces} of your gear",
    ko: "더 좋은 장비 {count}개를 장착해 보세요",
    ja: "より良い装備を{count}個着けよう",
    zh: "换上 {count} 件更好的装备",
  },
  rule: {
    en: "{rule} took {count} of your cards: see how it works",
    ko: "{rule}에 {count}장을 잃었어요. 규칙을 확인해 보세요",
    ja: "{rule}で{count}枚取られました。仕組みを見よう",
    zh: "{rule}夺走了你 {count} 张牌，看看规则",
  },
  train: {
    en: "Train {name}: level {level} adds 1 to a side",
    ko: "{name} 훈련: 레벨 {level}에 한 면 +1",
    ja: "{name}を訓練しよう。レベル{level}で1辺が+1",
    zh: "训练{name}：{level} 级时一边 +1",
  },
  review: {
    en: "See where the battle turned",
    ko: "승부가 갈린 곳을 확인해 보세요",
    ja: "勝負の分かれ目を見てみよう",
    zh: "看看胜负的转折点",
  },
} satisfies Messages;
