import type { Scenes } from "../scene.ts";

export const shadowMarch: Scenes = {
  opening: [
    {
      en: "They crossed the Wild Expanse, where even the monsters slept in heaps for warmth. Beyond it, somebody had put up bunting.",
      ko: "일행은 괴물들마저 추위에 포개어 자는 야생의 황야를 건넜다. 그 너머에는 누군가 축제 깃발을 걸어 놓았다.",
      ja: "魔物さえ寒さに身を寄せ合って眠る野生の荒野を越えると、その先には祭りの旗が飾られていた。",
      zh: "他们穿过蛮荒旷野，那里连怪物都挤成一堆取暖。再往前，却有人挂起了彩旗。",
    },
    {
      speaker: 51,
      en: "Lovely weather. I have been out walking for nine nights in a row.",
      ko: "날씨 참 좋네요. 아흐레 밤을 내리 산책 중이랍니다.",
      ja: "いいお天気で。もう九晩つづけて散歩しております。",
      zh: "天气真好。我已经连着散了九个晚上的步了。",
    },
    {
      speaker: 59,
      en: "The day has died without a will, so its estate passes to the night, and the night is mine. That lantern is trespassing.",
      ko: "낮이 유언 없이 죽었으니 유산은 밤에게 가고, 밤은 내 것이다. 그 등불은 무단 침입이야.",
      ja: "昼は遺言なく死んだ。ゆえに遺産は夜のもの、夜は私のものだ。そのランタンは不法侵入である。",
      zh: "白昼死时未留遗嘱，遗产归黑夜，而黑夜归我。那盏灯属于非法闯入。",
    },
    {
      speaker: 41,
      en: "It is not dead. It is overdue. I know the difference better than anyone.",
      ko: "죽은 게 아닙니다. 반납이 늦은 거죠. 그 차이는 제가 누구보다 잘 압니다.",
      ja: "死んでなんかいない。返却が遅れているだけだ。その違いなら誰より知ってる。",
      zh: "它没死，只是逾期未还。这两者的区别，没人比我更清楚。",
    },
  ],
  closing: [
    {
      speaker: 59,
      en: "No body, no inheritance. Very well, I shall come and inspect the deceased myself.",
      ko: "시신이 없으면 상속도 없다, 이건가. 좋다. 고인을 내 눈으로 확인하러 가지.",
      ja: "遺体なくして相続なし、か。よかろう、故人はこの目で確かめに行く。",
      zh: "不见遗体，不得继承。也罢，我亲自去验一验死者。",
    },
    {
      en: "That night Ignis guttered in the frost. A dragon made of nothing but bones came and lay down around the lantern.",
      ko: "그날 밤 이그니스는 서리 속에서 가물거렸다. 뼈만 남은 용이 다가와 등을 감싸고 누웠다.",
      ja: "その夜、イグニスは霜の中で消えかけた。骨だけの竜がやって来て、ランタンを囲むように横たわった。",
      zh: "那天夜里，伊格尼斯在寒霜中奄奄欲熄。一条只剩骨头的龙走过来，围着灯躺下。",
    },
    {
      speaker: 11,
      en: "You have no warmth at all. Why is it working?",
      ko: "온기가 하나도 없는데, 왜 따뜻하지?",
      ja: "ぜんぜん熱がないのに、どうしてあったかいの？",
      zh: "你身上一点热气都没有，为什么我暖和起来了？",
    },
    {
      speaker: 58,
      en: "It is not how hot you are, child. It is how close you stay. I tried to tell my grandson, but he flew by so fast, and his arms were full.",
      ko: "얼마나 뜨거우냐가 아니란다. 얼마나 가까이 있어 주느냐지. 손자에게도 말해 주려 했는데, 뭘 한 아름 안고 쌩 지나가더구나.",
      ja: "熱さじゃないのよ、坊や。どれだけそばにいるか。孫にも言おうとしたけれど、何かを抱えて飛んでいってしまった。",
      zh: "不在于有多热，孩子，在于守得有多近。我本想告诉我孙子，可他飞得太快，怀里还抱着东西。",
    },
  ],
};
