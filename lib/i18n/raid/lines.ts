// What a boss says, by its id and then its phase. A boss that staff add is silent.
import type { Messages } from "../translate.ts";

export const bossLines = {
  "poseidon.0": {
    en: "You stand on my seabed, little one. I have only lent it to the air.",
    ko: "꼬마야, 네가 선 곳은 내 바다 밑이다. 잠시 바람에게 빌려주었을 뿐이지.",
    ja: "小さき者よ、そこは我が海の底。しばし風に貸しているだけだ。",
    zh: "小家伙，你脚下是我的海床，我只是暂借给了风。",
  },
  "poseidon.1": {
    en: "So you can read the tide. Now read it in a gale.",
    ko: "물때를 읽을 줄 아는구나. 그럼 폭풍 속에서도 읽어 보아라.",
    ja: "潮を読めるか。ならば嵐の中で読んでみよ。",
    zh: "原来你看得懂潮汐。那就在狂风里再看一次。",
  },
  "poseidon.2": {
    en: "Kraken, wake! Leave them nowhere to stand.",
    ko: "크라켄, 깨어나라! 발 디딜 곳을 남기지 마라.",
    ja: "クラーケンよ、目覚めよ！足場を残すな。",
    zh: "克拉肯，醒来！别给他们留下立足之地。",
  },
  "poseidon.slain": {
    en: "Keep the shore tonight. The tide always comes back.",
    ko: "오늘 밤 해안은 네 것이다. 허나 밀물은 반드시 돌아온다.",
    ja: "今宵の岸はくれてやる。潮は必ず満ちるものだ。",
    zh: "今夜海岸归你。潮水总会回来。",
  },
  "ignisius.0": {
    en: "Come closer. Everyone does, when it is cold outside.",
    ko: "가까이 오너라. 바깥이 추우면 다들 그러더군.",
    ja: "近う寄れ。外が寒ければ、誰もがそうする。",
    zh: "再靠近些。外面一冷，谁都会这么做。",
  },
  "ignisius.1": {
    en: "You put your hand on my heart? Then hold on to it!",
    ko: "내 심장에 손을 댔겠다? 어디 끝까지 쥐고 있어 봐라!",
    ja: "我が心臓に触れたな？ならば握り続けてみよ！",
    zh: "你敢碰我的心脏？那就握紧了！",
  },
  "ignisius.2": {
    en: "No more smoke, no more ash. Only the flame is left.",
    ko: "연기도 재도 끝났다. 남은 것은 불꽃뿐.",
    ja: "もはや煙も灰もない。残るは炎のみ。",
    zh: "再无烟，再无灰，只剩烈焰。",
  },
  "ignisius.slain": {
    en: "One ember. That is all I need by morning.",
    ko: "불씨 하나. 아침까지 그것이면 충분하다.",
    ja: "火種ひとつ。朝までには、それで足りる。",
    zh: "一粒火种。天亮之前，这就够了。",
  },
  "bahamut.0": {
    en: "I slept through three kingdoms. Make this worth the waking.",
    ko: "왕국 셋이 지도록 잠들어 있었다. 깨운 값은 하거라.",
    ja: "三つの王国が滅ぶ間、眠っていた。起こしただけの価値を見せよ。",
    zh: "我一觉睡过了三个王朝。别让我白白醒来。",
  },
  "bahamut.1": {
    en: "A scale has fallen. I had forgotten the sound.",
    ko: "비늘이 하나 떨어졌군. 그 소리를 잊고 있었다.",
    ja: "鱗が一枚落ちた。その音を忘れていたぞ。",
    zh: "掉了一片鳞。我都忘了这是什么声音。",
  },
  "bahamut.2": {
    en: "One gap remains, above my heart. All my kin stand before it.",
    ko: "남은 틈은 심장 위의 하나뿐. 내 일족 모두가 그 앞을 막는다.",
    ja: "残る隙は心臓の上にひとつ。我が一族すべてが立ち塞がる。",
    zh: "只剩心口一处缝隙，我的全族都挡在它前面。",
  },
  "bahamut.slain": {
    en: "Well struck. I will remember your name, and I remember few.",
    ko: "훌륭한 일격이다. 네 이름은 기억해 두마. 흔치 않은 일이지.",
    ja: "見事だ。その名を覚えておこう。めったにないことだ。",
    zh: "好一击。我会记住你的名字，能让我记住的可不多。",
  },
} satisfies Messages;
