import type { Scenes } from "../scene.ts";

export const deepForge: Scenes = {
  opening: [
    {
      en: "In Deep Forge, a mile underground, nobody had noticed a thing.",
      ko: "땅속 깊은 심연 대장간에서는 아무도 눈치채지 못하고 있었다.",
      ja: "地の底の深淵の鍛冶場では、誰ひとり異変に気づいていなかった。",
      zh: "在地底深处的深渊锻炉，谁也没发现出了事。",
    },
    {
      speaker: 71,
      en: "The sun? Big yellow fellow? I saw him once. I cannot say that we kept in touch.",
      ko: "해? 그 크고 노란 친구? 한 번 본 적은 있지. 연락하고 지내진 않았네만.",
      ja: "太陽？あのでかくて黄色いやつか？一度会ったな。それきりだが。",
      zh: "太阳？那个又大又黄的家伙？见过一回，后来就没联系了。",
    },
    {
      speaker: 41,
      en: "We need a lantern that no storm can blow out. We cannot pay. Could we borrow one?",
      ko: "어떤 폭풍에도 꺼지지 않는 등이 필요합니다. 돈은 없어요. 빌릴 수 있을까요?",
      ja: "どんな嵐でも消えないランタンが要るんです。お金はありません。貸してもらえませんか？",
      zh: "我们需要一盏什么风暴都吹不灭的灯。我们没钱，能借一盏吗？",
    },
    { speaker: 78, en: "No.", ko: "안 돼.", ja: "否。", zh: "不。" },
    {
      speaker: 31,
      en: "That is what he said to his bath, as a boy. We shall have to ask more firmly.",
      ko: "어릴 때 목욕하라고 해도 저랬단다. 좀 더 단호하게 부탁해야겠구나.",
      ja: "子どもの頃、お風呂にもああ言ってたよ。もう少し強めに頼むしかないね。",
      zh: "他小时候叫他洗澡也这么说。看来得问得硬气一点。",
    },
  ],
  closing: [
    {
      speaker: 41,
      en: "No sun, no barley. No barley, no beer. Do you still mean to stop us?",
      ko: "해가 없으면 보리도 없고, 보리가 없으면 맥주도 없습니다. 그래도 막으실 건가요?",
      ja: "太陽がなければ麦もない。麦がなければビールもない。それでも止めますか？",
      zh: "没有太阳就没有大麦，没有大麦就没有啤酒。您还要拦我们吗？",
    },
    { speaker: 78, en: "…No.", ko: "…그건 안 돼.", ja: "……否。", zh: "……不。" },
    {
      speaker: 79,
      en: "Here! It began as a jam spoon, but it is proof against wind, rain and dragons. The door opens from the inside.",
      ko: "자! 잼 숟가락으로 시작했는데 바람도 비도 용도 막게 됐다네. 문은 안에서 열리지.",
      ja: "ほれ！ジャム用のさじのつもりが、風にも雨にも竜にも耐える品になった。扉は内側から開くぞ。",
      zh: "拿去！本来想做果酱勺，结果防风、防雨还防龙。门是从里面开的。",
    },
    {
      speaker: 11,
      en: "A house! But the north is so far. Could we not just ask whoever lit the sun to light another?",
      ko: "집이다! 그런데 북쪽은 너무 멀어. 해에 불을 붙인 분한테 하나 더 붙여 달라고 하면 안 돼?",
      ja: "おうちだ！でも北は遠いよ。太陽に火をつけた人に、もうひとつ頼めないの？",
      zh: "有房子啦！可北方好远。不能请点燃太阳的那位再点一个吗？",
    },
  ],
};
