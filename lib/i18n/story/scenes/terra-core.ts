import type { Scenes } from "../scene.ts";

export const terraCore: Scenes = {
  opening: [
    {
      en: "One light still burned on the cliffs of Terra Core. The only way up to it was through the mountain.",
      ko: "테라 코어의 절벽 위에는 아직 불빛 하나가 타고 있었다. 그리로 가는 길은 산속을 지나는 것뿐이었다.",
      ja: "テラ・コアの崖には、まだひとつ灯がともっていた。そこへ行くには山の中を抜けるしかない。",
      zh: "泰拉之核的悬崖上还亮着一点火光。要上去，只能从山里穿过。",
    },
    {
      speaker: 39,
      en: "The sky has been lighter since Wednesday. I did not like to mention it, in case someone put it back.",
      ko: "수요일부터 하늘이 가벼워졌어. 누가 도로 올려놓을까 봐 말은 안 했지만.",
      ja: "水曜から空が軽いんだ。戻されると困るから黙っていたが。",
      zh: "从星期三起，天就轻了些。我没敢说，怕有人又给放回去。",
    },
    {
      speaker: 31,
      en: "Stand up straight, Atlas. And why are all my little mountains shaking?",
      ko: "허리 펴거라, 아틀라스. 그런데 우리 아기 산들이 왜 다 떨고 있니?",
      ja: "背筋を伸ばしなさい、アトラス。それで、うちの山の子たちはどうして震えているんだい？",
      zh: "站直了，阿特拉斯。我的小山们怎么都在发抖？",
    },
    {
      speaker: 37,
      en: "Afraid of the dark! Not me! I am just running! Who put you in my tunnel?",
      ko: "어두운 게 무서워서래! 난 아니야! 그냥 달리는 거야! 누가 내 굴에 너희를 갖다 놨어?",
      ja: "暗いのが怖いんだとさ！おれは違うぞ！走ってるだけだ！誰だ、おれの穴に立ってるのは！",
      zh: "它们怕黑！我可不怕！我只是在跑！谁把你们放进我的隧道的？",
    },
  ],
  closing: [
    {
      speaker: 37,
      en: "So this is stopping. It is rather nice. May I stay near the small bright one?",
      ko: "이게 멈춘다는 거구나. 꽤 괜찮네. 저 작고 밝은 애 옆에 있어도 돼?",
      ja: "これが止まるってことか。悪くないな。その小さくて明るいののそばにいていいか？",
      zh: "原来这就是停下来，还挺舒服。我能待在那个亮亮的小家伙旁边吗？",
    },
    {
      speaker: 1,
      en: "Colossus! Poseidon says: “The boat put in at another harbour. They all grew old there. They saw your light, and it got them past the rocks.”",
      ko: "콜로서스! 포세이돈 님의 전갈이야. “그 배는 다른 항구에 닿았다. 모두 거기서 천수를 누렸다. 네 불빛을 보고 암초를 피했다.”",
      ja: "コロッサス！ポセイドン様から伝言。「あの舟は別の港に着いた。みなそこで年老いた。お前の灯が見えたから、岩場を抜けられた」",
      zh: "巨像！波塞冬说：“那条船进了别的港口，他们都在那里活到了老。他们看见了你的光，才绕过了礁石。”",
    },
    {
      en: "For a long time the giant said nothing. Then, very slowly, he lowered his arm.",
      ko: "거인은 오랫동안 말이 없었다. 그러고는 아주 천천히, 팔을 내렸다.",
      ja: "巨人は長いあいだ黙っていた。それから、とてもゆっくりと腕を下ろした。",
      zh: "巨人沉默了很久。然后，他很慢很慢地放下了手臂。",
    },
    {
      speaker: 40,
      en: "Thank you, ocean. Your sun was carried north, beyond the storms. That flame will need a lantern. Go to the dwarves.",
      ko: "고맙다, 바다여. 해는 폭풍 너머 북쪽으로 실려 갔다. 그 불꽃에게는 등이 필요할 게다. 드워프를 찾아가라.",
      ja: "ありがとう、海よ。太陽は嵐の向こう、北へ運ばれた。その火にはランタンが要る。ドワーフを訪ねなさい。",
      zh: "谢谢你，大海。太阳被带往北方，在风暴的那一边。那簇火苗需要一盏灯，去找矮人吧。",
    },
    {
      speaker: 1,
      en: "Did you hear what he called me?",
      ko: "방금 날 뭐라고 불렀는지 들었어?",
      ja: "ねえ、いまわたしのこと何て呼んだか聞いた？",
      zh: "你们听见他叫我什么了吗？",
    },
  ],
};
