import type { Scenes } from "../scene.ts";

export const stormPeak: Scenes = {
  opening: [
    {
      en: "Between Storm Peak and Dragon Peak there is no bridge, only the spring wind. It was not blowing.",
      ko: "폭풍의 정점과 용의 안식처 사이에는 다리가 없다. 봄바람뿐이다. 그 바람이 불지 않았다.",
      ja: "嵐の頂と竜の安息地のあいだに橋はない。あるのは春風だけ。その風が吹いていなかった。",
      zh: "风暴之巅和龙栖之巅之间没有桥，只有春风。而春风没有吹。",
    },
    {
      speaker: 25,
      en: "I have been through the whole sack. North, north, north and a sock.",
      ko: "자루를 다 뒤졌다네. 북풍, 북풍, 북풍, 그리고 양말 한 짝.",
      ja: "袋は全部さらったよ。北風、北風、北風、あと靴下が片方。",
      zh: "整个口袋我都翻遍了。北风，北风，北风，还有一只袜子。",
    },
    {
      speaker: 30,
      en: "I folded my fan, and I will not open it for this pupil. He ran away from his own recital.",
      ko: "부채는 접었다. 이 제자를 위해 펴지는 않겠다. 제 발표회에서 도망친 녀석이니.",
      ja: "扇は閉じた。この弟子のために開く気はない。自分の発表会から逃げた者だ。",
      zh: "扇子我已合上，不会为这个徒弟打开。他从自己的独唱会上逃走了。",
    },
    {
      speaker: 21,
      en: "Everyone was looking at me, master. I am still frightened. But I did not come all this way to run downhill.",
      ko: "다들 저만 보고 있었잖아요, 스승님. 지금도 무서워요. 그래도 도망치려고 여기까지 온 건 아니에요.",
      ja: "みんなが僕を見ていたんです、師匠。今だって怖い。でも、逃げ下りるためにここまで来たんじゃない。",
      zh: "那时大家都盯着我，师父。我现在还是怕。可我走了这么远，不是为了再逃下山的。",
    },
  ],
  closing: [
    {
      speaker: 30,
      en: "You stood your ground. But a fan only moves the wind that there is. Spring has to be sung.",
      ko: "물러서지 않았구나. 허나 부채는 있는 바람을 옮길 뿐이다. 봄은 노래로 불러야 한다.",
      ja: "踏みとどまったな。だが扇は、ある風を動かすだけだ。春は歌で呼ぶしかない。",
      zh: "你没有退。可扇子只能扇动已有的风，春天得靠唱出来。",
    },
    {
      speaker: 11,
      en: "I will turn myself right down, Zephyros. There. Now nobody can see you at all.",
      ko: "내가 불을 아주 작게 줄일게, 제피로스. 자, 이제 아무도 널 못 봐.",
      ja: "ぼく、うんと小さくなるよ、ゼピュロス。ほら、もう誰にも見えない。",
      zh: "我把自己调到最暗，泽费罗斯。好了，现在谁也看不见你了。",
    },
    {
      en: "In the perfect dark, someone took a breath. The note went up, wobbled, and went on up. The air smelled of wet grass.",
      ko: "완전한 어둠 속에서 누군가 숨을 들이쉬었다. 음은 올라가다 흔들렸고, 계속 올라갔다. 공기에서 젖은 풀 냄새가 났다.",
      ja: "真っ暗闇で、誰かが息を吸った。音は昇り、揺れ、さらに昇った。濡れた草の匂いがした。",
      zh: "一片漆黑中，有人吸了口气。那个音升上去，抖了一下，又继续往上升。空气里有了湿草的味道。",
    },
    {
      speaker: 30,
      en: "A little sharp. Hold on to your hats.",
      ko: "조금 높았다. 다들 모자 꼭 잡아라.",
      ja: "少し上ずったな。帽子を押さえておれ。",
      zh: "稍微高了点。都把帽子按住。",
    },
  ],
};
