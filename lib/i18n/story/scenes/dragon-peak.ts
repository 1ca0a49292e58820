import type { Scenes } from "../scene.ts";

export const dragonPeak: Scenes = {
  opening: [
    {
      en: "Dragon Peak was the darkest place of all, but for one thin line of gold where two huge wings did not quite meet.",
      ko: "용의 안식처는 어디보다 어두웠다. 거대한 두 날개가 채 맞물리지 않은 틈으로 금빛 한 줄이 샐 뿐이었다.",
      ja: "竜の安息地はどこよりも暗かった。巨大な両翼の合わせ目から、金色の線がひとすじ漏れているほかは。",
      zh: "龙栖之巅比哪里都黑，只有一对巨翼没合拢的地方，漏出细细一道金光。",
    },
    {
      speaker: 108,
      en: "I have waited three empires for this egg. A month ago it began to go cold. Our breath would only burn it.",
      ko: "제국 셋이 지나도록 이 알을 기다렸어요. 그런데 한 달 전부터 식기 시작했죠. 우리 숨결로는 태워 버릴 뿐이고요.",
      ja: "帝国が三つ滅ぶあいだ、この卵を待ったの。それがひと月前から冷えはじめた。私たちの息では焼いてしまう。",
      zh: "我等这枚蛋，等过了三个帝国。一个月前，它开始变凉。我们的吐息只会烧坏它。",
    },
    {
      speaker: 110,
      en: "So I fetched the warmest thing there is. I must hold it far off, or it scorches the shell, and from far off it is not enough.",
      ko: "그래서 세상에서 가장 따뜻한 걸 가져왔다. 가까이 대면 껍데기가 타고, 멀리 들면 모자란다.",
      ja: "だから、この世でいちばんあたたかいものを取ってきた。近づければ殻が焦げ、離せば足りぬ。",
      zh: "所以我取来了世上最暖的东西。拿近了会烤焦蛋壳，拿远了又不够暖。",
    },
    {
      speaker: 41,
      en: "Your wings are burning, and every nest in the world is going cold. Put it down and let us help.",
      ko: "날개가 타고 있잖아요. 세상의 모든 둥지도 식어 가고요. 내려놓으세요. 저희가 도울게요.",
      ja: "翼が焼けているじゃないか。それに世界中の巣が冷えていく。下ろして、僕らに手伝わせてくれ。",
      zh: "你的翅膀在烧，全世界的鸟巢都在变冷。放下它，让我们帮你。",
    },
    {
      speaker: 110,
      en: "One more day. I only need one more day. Do not make me let go.",
      ko: "하루만 더. 하루면 된다. 놓으라고 하지 마라.",
      ja: "あと一日。あと一日でいい。手放せと言うな。",
      zh: "再一天，我只要再一天。别逼我放手。",
    },
  ],
  closing: [
    {
      speaker: 110,
      en: "It is over, then. If the sun could not do it, what is left?",
      ko: "끝이로군. 해로도 안 됐는데 무엇이 남았단 말이냐.",
      ja: "終わりか。太陽でもだめなら、何が残る。",
      zh: "完了。连太阳都做不到，还剩下什么？",
    },
    {
      speaker: 11,
      en: "Me. I cannot even boil an egg. It is not how hot you are. Your grandmother says hello.",
      ko: "나. 난 달걀 하나도 못 삶거든. 얼마나 뜨거우냐가 아니래. 할머니가 안부 전해 달래.",
      ja: "ぼく。卵ひとつゆでられないからね。熱さじゃないんだって。おばあさんがよろしくってさ。",
      zh: "还有我。我连个鸡蛋都煮不熟。不在于有多热。你奶奶向你问好。",
    },
    {
      en: "The lantern opened from the inside. Ignis curled up against the shell, and stayed. He stayed all night, and nobody spoke.",
      ko: "등의 문이 안에서 열렸다. 이그니스는 알에 몸을 꼭 붙이고 머물렀다. 밤새도록 그랬고, 아무도 입을 열지 않았다.",
      ja: "ランタンが内側から開いた。イグニスは殻にぴたりと寄り添い、そのままでいた。ひと晩じゅう、誰も口をきかなかった。",
      zh: "灯门从里面打开了。伊格尼斯贴着蛋壳蜷起身子，守在那里。他守了一整夜，谁也没有说话。",
    },
    { en: "Tap.", ko: "톡.", ja: "コツン。", zh: "笃。" },
    {
      speaker: 108,
      en: "Oh. Oh, there you are.",
      ko: "아. 아, 거기 있었구나.",
      ja: "ああ。ああ、そこにいたのね。",
      zh: "啊。啊，你来了。",
    },
    {
      speaker: 110,
      en: "I have kept it so long. What does one say?",
      ko: "너무 오래 가지고 있었다. 이럴 땐 뭐라고 하지?",
      ja: "ずいぶん長く借りてしまった。こういうとき、何と言えばいい。",
      zh: "我留了它这么久。这种时候该说什么？",
    },
    {
      speaker: 41,
      en: "“Thank you for the loan.” Then you open your hands. I will show you: I have some boots to take back.",
      ko: "“잘 썼습니다.” 그러고 손을 펴면 돼요. 제가 보여 드릴게요. 저도 돌려줄 장화가 있거든요.",
      ja: "「貸してくれてありがとう」。それから手を開くんだ。お手本を見せるよ。僕も返す靴があるから。",
      zh: "“谢谢你借给我。”然后松开手。我做给你看，我也有双靴子要还。",
    },
    {
      en: "The sun rose in the north that day, two weeks late. In the Iron Kingdom a stone says that it was sunny, and for once the stone is right.",
      ko: "그날 해는 두 주 늦게, 북쪽에서 떴다. 철의 왕국의 돌에는 날이 맑았다고 적혀 있고, 이번만은 돌이 옳다.",
      ja: "その日、太陽は二週間遅れで北から昇った。鉄の王国の石には「快晴」とある。今度ばかりは、石が正しい。",
      zh: "那天，太阳迟到了两个星期，从北方升起。钢铁王国有块石头上刻着“今日晴”，这一回，石头说对了。",
    },
  ],
};
