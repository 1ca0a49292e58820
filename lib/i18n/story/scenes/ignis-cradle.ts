import type { Scenes } from "../scene.ts";

export const ignisCradle: Scenes = {
  opening: [
    {
      en: "Ignis Cradle was the last warm place in the world, and it had shut its doors to keep the heat in.",
      ko: "이그니스 요람은 세상에 마지막으로 남은 따뜻한 곳이었고, 열이 샐까 봐 문을 닫아걸고 있었다.",
      ja: "イグニスの揺りかごは世界で最後のあたたかい場所で、熱を逃がすまいと門を閉ざしていた。",
      zh: "伊格尼斯摇篮是世上最后一处暖和的地方，为了不让热气跑掉，它关紧了大门。",
    },
    {
      speaker: 13,
      en: "If this is the end of the world, it is early. I distinctly said after my nap.",
      ko: "이게 세상의 종말이라면 너무 일러. 분명히 낮잠 다음이라고 했는데.",
      ja: "これが世界の終わりなら早すぎる。昼寝のあとと言ったはずだ。",
      zh: "这要是世界末日，那可来早了。我明明说过等我睡完午觉。",
    },
    {
      speaker: 11,
      en: "Everyone here is enormous. I cannot even boil an egg.",
      ko: "여긴 다들 엄청 크다. 난 달걀 하나도 못 삶는데.",
      ja: "みんな大きいなあ。ぼくなんて卵ひとつゆでられないのに。",
      zh: "这里大家都好大。我连个鸡蛋都煮不熟。",
    },
    {
      speaker: 18,
      en: "Ignisius sees no borrowers. You will pass over my dead body, and I warn you that it never lasts.",
      ko: "이그니시우스 님은 빌리러 온 자를 만나지 않아. 내 시체를 넘어가야 할 텐데, 미리 말하지만 금방 일어난단다.",
      ja: "イグニシウス様は借り手にはお会いにならない。私の屍を越えてお行き。すぐ起き上がるけれどね。",
      zh: "伊格尼修斯不见来借东西的人。想过去就跨过我的尸体，不过先说好，我躺不了多久。",
    },
  ],
  closing: [
    {
      speaker: 18,
      en: "Thirteen! And the first with no speeches. I like you. Go in.",
      ko: "열세 번째! 추도사 없는 건 처음이야. 마음에 들었어. 들어가렴.",
      ja: "十三回目！弔辞なしは初めてよ。気に入ったわ、お入り。",
      zh: "第十三回！头一回没人致悼词。我喜欢你们，进去吧。",
    },
    {
      speaker: 20,
      en: "Another sun? I never made the first. I lent a spark, no bigger than that one in your lantern.",
      ko: "해를 하나 더? 첫 번째도 내가 만든 게 아니다. 불씨 하나를 빌려줬을 뿐이지. 그 등 속의 녀석만 한 것을.",
      ja: "太陽をもうひとつだと？最初のも私が作ったのではない。火種を貸しただけだ。そのランタンの子ほどのな。",
      zh: "再要一个太阳？头一个也不是我造的。我只借出过一粒火星，和你们灯里那个差不多大。",
    },
    {
      speaker: 11,
      en: "Then how did it get so big?",
      ko: "그럼 어떻게 그렇게 커졌어요?",
      ja: "じゃあ、どうしてあんなに大きくなったの？",
      zh: "那它怎么长得那么大？",
    },
    {
      speaker: 20,
      en: "It got up every morning, because someone was cold. That is why I have never asked for it back. Go north, by Shadow March.",
      ko: "누군가 추워하니까 아침마다 일어났지. 그래서 돌려 달라고 한 적이 없다. 그림자 행진을 지나 북으로 가거라.",
      ja: "誰かが寒がるから、毎朝起きた。それだけだ。だから返せと言ったことはない。影の辺境を抜けて北へ行け。",
      zh: "因为有人冷，它就每天早上都起来。所以我从没催它还。穿过暗影边境，往北去吧。",
    },
  ],
};
