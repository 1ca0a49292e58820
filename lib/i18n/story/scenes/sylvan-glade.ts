import type { Scenes } from "../scene.ts";

export const sylvanGlade: Scenes = {
  opening: [
    {
      en: "In Sylvan Glade the flowers had stayed shut for two days, and the owls were exhausted.",
      ko: "실반 글레이드의 꽃들은 이틀째 입을 다물었고, 부엉이들은 녹초가 되어 있었다.",
      ja: "シルヴァンの森では花が二日も閉じたままで、フクロウたちは疲れ果てていた。",
      zh: "森语林地的花已经两天没开了，猫头鹰们都累坏了。",
    },
    {
      speaker: 62,
      en: "I dare not finish my song. Autumn would come in, and with no sun it would never leave.",
      ko: "노래를 끝낼 수가 없어요. 가을이 들어올 텐데, 해가 없으면 영영 나가지 않을 테니까요.",
      ja: "歌を終えられないの。秋が入ってきて、太陽がなければ二度と出ていかないもの。",
      zh: "我不敢把歌唱完。秋天会进来的，没有太阳，它就再也不走了。",
    },
    {
      speaker: 21,
      en: "I could take over. I have a high note that brings the spring. I have, er, nearly reached it twice.",
      ko: "제가 이어 부를까요? 봄을 부르는 고음이 있거든요. 두 번쯤은, 음, 거의 닿았어요.",
      ja: "代わろうか？春を呼ぶ高音があるんだ。二回ほど、ええと、惜しかった。",
      zh: "我可以接着唱。我有个能唤来春天的高音，有两次，呃，差点就唱上去了。",
    },
    {
      speaker: 67,
      en: "Something goes missing from the sky, and everyone comes to my tree. Catch me first, then accuse me.",
      ko: "하늘에서 뭐만 없어지면 다들 내 나무로 오는군. 따지려거든 먼저 잡아 보시지.",
      ja: "空から何か消えると、みんな私の木に来る。疑うなら、まず捕まえてみな。",
      zh: "天上一丢东西，大家就来我这棵树下。想问罪，先抓到我再说。",
    },
  ],
  closing: [
    {
      speaker: 67,
      en: "Search me. One crescent, due back on Monday. Where would I hide a sun?",
      ko: "뒤져 봐. 월요일에 돌려놓을 초승달 하나뿐이야. 해를 어디다 숨기겠어?",
      ja: "調べなよ。月曜に返す三日月がひとつだけ。太陽なんてどこに隠すのさ。",
      zh: "搜吧。只有一弯新月，星期一就还。太阳我能藏哪儿？",
    },
    {
      speaker: 70,
      en: "It is true. I was sitting on the moon on Wednesday, and I saw the sun go down into the sea as usual. Then I heard wings.",
      ko: "사실이에요. 수요일에 달에 앉아 있다가 해가 여느 때처럼 바다로 지는 걸 봤어요. 그러고는 날갯소리가 들렸죠.",
      ja: "本当よ。水曜日、月に腰かけていたら、太陽はいつもどおり海へ沈んだわ。そのあと、羽音がした。",
      zh: "是真的。星期三我坐在月亮上，看见太阳照常落进海里。接着，我听到了翅膀的声音。",
    },
    {
      speaker: 67,
      en: "A better thief than me? That I have to meet.",
      ko: "나보다 솜씨 좋은 도둑이라고? 그건 꼭 만나 봐야겠는데.",
      ja: "私より腕のいい泥棒？それは会ってみないとね。",
      zh: "比我还高明的贼？那我可得见见。",
    },
    {
      speaker: 1,
      en: "The sea! I am going to be one, you know. It will be good to see how it is done.",
      ko: "바다다! 나도 커서 바다가 될 거야. 어떻게 하는 건지 봐 둬야지.",
      ja: "海だ！わたしも将来は海になるの。お手本を見ておかなくちゃ。",
      zh: "大海！我以后也要当大海的。正好去学学。",
    },
  ],
};
