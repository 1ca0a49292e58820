import type { Scenes } from "../scene.ts";

export const ironKingdom: Scenes = {
  opening: [
    {
      en: "On Thursday the sun did not rise. By what should have been noon, even the roosters had given up.",
      ko: "목요일, 해가 뜨지 않았다. 한낮이어야 할 무렵에는 수탉들마저 포기했다.",
      ja: "木曜日、太陽は昇らなかった。昼になるはずの頃には、ニワトリさえあきらめた。",
      zh: "星期四，太阳没有升起。到了本该是正午的时候，连公鸡都放弃了。",
    },
    {
      speaker: 11,
      en: "I was only born on Tuesday. Does it often do this?",
      ko: "난 화요일에 태어나서 잘 모르는데, 해는 원래 자주 이래?",
      ja: "ぼく火曜日に生まれたばかりなんだけど、これってよくあるの？",
      zh: "我星期二才出生。它经常这样吗？",
    },
    {
      speaker: 31,
      en: "Never, dear, and I have been up early since before there were hills. Someone has taken it.",
      ko: "한 번도 없었단다, 아가. 언덕이 생기기 전부터 일찍 일어난 내가 알지. 누가 가져간 게야.",
      ja: "一度もないよ、坊や。丘ができる前から早起きの私が言うんだ。誰かが持っていったね。",
      zh: "从来没有，孩子。还没有山的时候我就天天早起了。是有人把它拿走了。",
    },
    {
      speaker: 41,
      en: "Then we will go and ask for it back. Ignis, you are the only light we have, so you walk in front.",
      ko: "그럼 가서 돌려 달라고 하자. 이그니스, 불빛은 너뿐이니까 앞장서 줘.",
      ja: "なら、返してもらいに行こう。イグニス、明かりは君だけだ。先頭を頼む。",
      zh: "那我们就去把它要回来。伊格尼斯，我们只有你这一点光，你走前面。",
    },
    {
      speaker: 47,
      en: "Nobody leaves! Last night I had it carved in stone that today was sunny. Do you call my stone a liar?",
      ko: "아무도 못 나간다! 오늘은 맑았다고 어젯밤에 이미 돌에 새겼느니라. 짐의 돌이 거짓말을 한다는 게냐?",
      ja: "誰も出てはならん！今日は快晴だったと、昨夜もう石に刻ませた。余の石が嘘をつくと申すか？",
      zh: "谁都不许走！本王昨晚已命人刻在石上：今日晴。你们敢说本王的石头撒谎？",
    },
  ],
  closing: [
    {
      speaker: 47,
      en: "Enough. I have walked into that pillar three times. It is possible that it is dark.",
      ko: "그만. 저 기둥에 벌써 세 번 부딪혔다. 어두운 것 같기도 하구나.",
      ja: "もうよい。あの柱に三度ぶつかった。暗いということも、ありうる。",
      zh: "够了。本王已经撞了三次那根柱子。天黑，也不是没有可能。",
    },
    {
      speaker: 41,
      en: "My sword is borrowed, sire, and so are my boots. Whoever has the sun may only have forgotten to bring it back.",
      ko: "폐하, 제 검도 장화도 빌린 것입니다. 해를 가져간 이도 돌려주는 걸 잊었을 뿐인지 모릅니다.",
      ja: "陛下、僕の剣も靴も借りものです。太陽を持っていった人も、返し忘れているだけかもしれません。",
      zh: "陛下，我的剑是借的，靴子也是。拿走太阳的人，也许只是忘了还。",
    },
    {
      speaker: 47,
      en: "Try the elves. One of them takes the moon every month. I shall come too: I have already carved that I did.",
      ko: "엘프들에게 가 보아라. 달마다 달을 훔치는 자가 있지. 짐도 간다. 갔다고 벌써 새겨 두었거든.",
      ja: "エルフを当たれ。毎月、月を盗む者がおる。余も行くぞ。行ったと、もう刻んでしまったのでな。",
      zh: "去找精灵吧，他们当中有人每个月都偷月亮。本王也去，因为石头上已经刻着本王去了。",
    },
  ],
};
