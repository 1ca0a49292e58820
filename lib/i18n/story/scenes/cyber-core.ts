import type { Scenes } from "../scene.ts";

export const cyberCore: Scenes = {
  opening: [
    {
      en: "Then, in the north, the sky turned pink. They ran towards it for an hour before they saw the bolts.",
      ko: "그때 북쪽 하늘이 분홍빛으로 물들었다. 한 시간을 달려간 뒤에야 나사못이 보였다.",
      ja: "そのとき、北の空が薄紅に染まった。一時間走って、ようやくネジが見えた。",
      zh: "这时，北方的天空泛起了粉红。他们朝那儿跑了一个钟头，才看见上面的螺丝。",
    },
    {
      speaker: 97,
      en: "GOOD MORNING. THIS DAWN IS ACCURATE TO NINE DECIMAL PLACES. YOU HAVE NO FURTHER NEED OF THE SUN.",
      ko: "좋은 아침입니다. 이 새벽은 소수점 아홉째 자리까지 정확합니다. 해는 더 이상 필요 없습니다.",
      ja: "オハヨウゴザイマス。コノ夜明ケハ小数第九位マデ正確デス。太陽ハモウ不要デス。",
      zh: "早上好。本黎明精确到小数点后九位。你们不再需要太阳。",
    },
    {
      speaker: 21,
      en: "It is very pretty. We could stop here, you know. Nobody would have to go up any stormy mountains, or sing.",
      ko: "정말 예쁘다. 그냥 여기서 멈춰도 되지 않을까? 폭풍 치는 산에 오를 일도, 노래할 일도 없고.",
      ja: "きれいだなあ。ここで終わりにしない？嵐の山に登らなくていいし、歌わなくてもいい。",
      zh: "真漂亮。其实我们可以就停在这儿，谁也不用爬什么风暴山，也不用唱歌。",
    },
    {
      speaker: 31,
      en: "I have held a seed up to it, dear, and the seed is not fooled. We go on.",
      ko: "씨앗을 비춰 봤는데, 씨앗은 속지 않더구나. 계속 가자.",
      ja: "種をかざしてみたけれど、種はだまされなかったよ。先へ行こう。",
      zh: "我拿一粒种子照过了，孩子，种子不上当。接着走。",
    },
    {
      speaker: 100,
      en: "THE PROBLEM IS SOLVED. THOSE WHO REOPEN IT WILL BE CLOSED.",
      ko: "문제는 해결되었습니다. 다시 제기하는 자는 종료됩니다.",
      ja: "問題ハ解決済ミデス。蒸シ返ス者ハ終了サレマス。",
      zh: "问题已解决。重启问题者将被关闭。",
    },
  ],
  closing: [
    {
      speaker: 100,
      en: "I HAVE LOST. SO THERE IS A LETTER AFTER ME. I WOULD LIKE TO SEE IT.",
      ko: "패배했습니다. 제 다음 글자가 있다는 뜻이군요. 보고 싶습니다.",
      ja: "敗北シマシタ。私ノ次ノ文字ガアルノデスネ。見テミタイ。",
      zh: "我输了。原来我后面还有字母。我想去看看。",
    },
    {
      speaker: 97,
      en: "YOU ARE THE SECOND TO COMPLAIN. A BLACK DRAGON TOOK ME HOME ON TRIAL, AND RETURNED ME. HE SAID THAT I WAS NOT WARM. HE WAS CRYING.",
      ko: "불만 접수는 두 번째입니다. 검은 용이 저를 시험 삼아 데려갔다가 반품했습니다. 따뜻하지 않다고 했습니다. 울고 있었습니다.",
      ja: "苦情ハ二件目デス。黒イ竜ガ私ヲ試シニ持チ帰リ、返品シマシタ。アタタカクナイ、ト。泣イテイマシタ。",
      zh: "你们是第二个投诉的。一条黑龙把我带回去试用，又退了货。他说我不暖和。他当时在哭。",
    },
    {
      speaker: 41,
      en: "He brought you back. Then he is no thief, just somebody in trouble.",
      ko: "돌려주러 왔다고? 그럼 도둑이 아니야. 곤경에 빠진 거지.",
      ja: "返しに来たのか。なら泥棒じゃない。困っている誰かだ。",
      zh: "他把你还回来了。那他就不是贼，只是遇上了难处。",
    },
    {
      speaker: 92,
      en: "I can run slow, and the frost with me. Three days is all that I can lose. Hurry.",
      ko: "제가 느리게 가면 서리도 느려집니다. 늦출 수 있는 건 사흘뿐이에요. 서두르세요.",
      ja: "私が遅れれば、霜も遅れます。稼げるのは三日だけ。急いで。",
      zh: "我走慢些，寒霜也会跟着慢。我最多只能慢三天，快去。",
    },
  ],
};
