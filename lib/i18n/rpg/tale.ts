import type { MapId } from "../../game/modes/rpg/layouts.ts";
import type { Messages } from "../translate.ts";

export const guideLines = {
  glade: {
    en: "Shout, Kadan. Go on. Hear that? Nothing came back. The Great Bell's ten echoes have been stolen, and the world has begun to forget things. One of them is past that river.",
    ko: "소리쳐 봐, 카단. 들려? 아무것도 돌아오지 않잖아. 큰 종의 메아리 열 개를 도둑맞았고, 세상이 기억을 잃기 시작했어. 하나는 저 강 너머에 있어.",
    ja: "叫んでみて、カダン。ほら、何も返ってこない。大鐘の十のこだまが盗まれて、世界は物忘れを始めたの。ひとつはあの川の向こうよ。",
    zh: "喊一声吧，卡丹。听见了吗？什么也没传回来。大钟的十道回声被偷走了，世界开始遗忘。其中一道就在河对岸。",
  },
  shore: {
    en: "The sea has forgotten its tides. And that echo spoke, Kadan! An echo only repeats what someone once said. So who said it?",
    ko: "바다가 밀물과 썰물을 잊었어. 그런데 카단, 그 메아리가 말을 했지! 메아리는 누군가 했던 말만 되풀이해. 그럼 누가 한 말일까?",
    ja: "海が満ち引きを忘れてる。それにカダン、あのこだま、しゃべったわ！こだまは誰かの言葉を繰り返すだけ。じゃあ、誰の言葉？",
    zh: "大海忘了潮汐。还有，卡丹，那道回声说话了！回声只会重复别人说过的话。那么，是谁说的？",
  },
  badlands: {
    en: "The beasts howl all night because no howl comes back. Every echo that you hold makes our cards stronger, and we will need that here.",
    ko: "울음이 되돌아오지 않아서 짐승들이 밤새 울부짖어. 네가 메아리를 모을수록 우리 카드가 강해져. 여기서는 그 힘이 필요할 거야.",
    ja: "遠吠えが返らないから、獣たちは一晩じゅう吠えてる。こだまを集めるほどカードは強くなる。ここではその力が要るわ。",
    zh: "嚎叫得不到回应，野兽便整夜嚎个不停。你每得到一道回声，我们的卡牌就更强，这里正用得上。",
  },
  cave: {
    en: "A cave with no echo gives me the shivers. Look, your name is carved in this wall, and the marks are a thousand years old.",
    ko: "메아리 없는 동굴이라니 소름 끼쳐. 이것 봐, 벽에 네 이름이 새겨져 있어. 천 년은 된 흔적이야.",
    ja: "こだまのない洞窟なんてぞっとする。見て、壁にあなたの名前が彫ってある。千年は前の跡よ。",
    zh: "没有回声的洞窟真瘆人。你看，墙上刻着你的名字，这刻痕足有一千年了。",
  },
  forge: {
    en: "The Great Bell was cast here. The dwarves' books say that a boy with a red headband carried it up the mountain, and a small dragon followed him.",
    ko: "큰 종은 여기서 만들어졌어. 드워프의 기록에는 붉은 머리띠를 한 소년이 종을 산으로 날랐고, 작은 용이 그 뒤를 따랐대.",
    ja: "大鐘はここで鋳られたの。ドワーフの記録では、赤い鉢巻きの少年が山へ運び、小さな竜がついて行ったそうよ。",
    zh: "大钟就是在这里铸成的。矮人的书里说，一个系红头带的少年把它背上了山，身后跟着一条小龙。",
  },
  snow: {
    en: "Winter has forgotten how to end. I did not want to say it, Kadan, but the voice in the echoes is yours.",
    ko: "겨울이 끝나는 법을 잊었어. 말하고 싶지 않았는데, 카단. 메아리 속 목소리는 네 목소리야.",
    ja: "冬が終わり方を忘れてる。言いたくなかったけど、カダン。こだまの声、あなたの声よ。",
    zh: "冬天忘了该怎么结束。我本不想说的，卡丹，回声里的声音是你的。",
  },
  cliffs: {
    en: "I have worked it out. When the Bell rings, the world begins afresh, and its ringer is born again. You have rung it before, and more than once.",
    ko: "알아냈어. 종이 울리면 세상은 새로 시작되고, 종을 친 사람은 다시 태어나. 너는 전에도 그 종을 쳤어. 그것도 여러 번.",
    ja: "わかったわ。鐘が鳴ると世界は新しく始まり、鳴らした人は生まれ直す。あなたは前にも鳴らしたのよ。何度も。",
    zh: "我想明白了。钟声一响，世界便重新开始，敲钟人也会重生。你以前敲过它，而且不止一次。",
  },
  castle: {
    en: "The king saw the thief: Malygon, the dragon who keeps the Bell. He alone remembers every world. Why would a keeper rob his own Bell?",
    ko: "왕이 도둑을 봤대. 종을 지키는 용, 말리곤이야. 모든 세상을 기억하는 건 그뿐이지. 종지기가 왜 자기 종을 털었을까?",
    ja: "王様が盗人を見たって。鐘を守る竜、マリゴンよ。すべての世界を覚えているのは彼だけ。番人がなぜ自分の鐘から盗むの？",
    zh: "国王看见了那个贼：守钟的巨龙玛里贡。只有他记得每一个世界。守钟人为什么要偷自己的钟？",
  },
  marsh: {
    en: "Forgotten things wash up here, and the marsh is nearly full. This morning I could not think of my own name. Hurry, Kadan.",
    ko: "잊힌 것들은 이곳으로 떠내려와. 늪이 거의 가득 찼어. 오늘 아침엔 내 이름이 생각나지 않더라. 서둘러, 카단.",
    ja: "忘れられたものはここに流れ着く。沼はもうあふれそう。今朝は自分の名前が出てこなかった。急いで、カダン。",
    zh: "被遗忘的东西都会漂到这里，沼泽快满了。今天早上，我连自己的名字都想不起来。快点，卡丹。",
  },
  summit: {
    en: "There he is. If you ring it, I will forget all this too. So come and find me in the glade, and let me tell you to shout.",
    ko: "저기 있어. 네가 종을 치면 나도 이 모든 걸 잊겠지. 그러니 숲으로 날 찾아와. 내가 또 소리쳐 보라고 할 수 있게.",
    ja: "いたわ。鐘を鳴らせば、私もぜんぶ忘れる。だから森まで会いに来て。また「叫んでみて」って言わせてね。",
    zh: "他就在那儿。你敲响钟，我也会忘掉这一切。所以到林地来找我吧，让我再叫你喊一声。",
  },
} satisfies Messages<MapId>;

export const rpgBossLines = {
  glade: {
    en: "A dragon gave me this pretty sound to keep. Finders, keepers!",
    ko: "용이 이 예쁜 소리를 맡겼는걸. 이젠 내 거야!",
    ja: "竜がこのきれいな音を預けてくれたの。もう私のものよ！",
    zh: "这好听的声音是巨龙交给我的。到手就是我的！",
  },
  shore: {
    en: "It is in my shell, and my shell stays shut.",
    ko: "그건 내 껍데기 속에 있다. 그리고 내 껍데기는 열리지 않지.",
    ja: "それはわしの殻の中だ。そして殻は開かん。",
    zh: "它在我的壳里，而我的壳绝不打开。",
  },
  badlands: {
    en: "Mine is the only roar that still comes back. I mean to keep it so.",
    ko: "아직 되돌아오는 포효는 내 것뿐이다. 앞으로도 그럴 것이다.",
    ja: "今も返ってくるのは俺の咆哮だけだ。手放すものか。",
    zh: "如今只有我的咆哮还有回响。我可不打算放手。",
  },
  cave: {
    en: "You again. You were taller last time.",
    ko: "또 너로군. 지난번엔 키가 더 컸는데.",
    ja: "またお前か。前はもう少し背が高かったな。",
    zh: "又是你。上次你还高一些。",
  },
  forge: {
    en: "I melted the Bell's bronze. I can melt a boy.",
    ko: "종의 청동을 녹인 게 나다. 꼬마쯤이야.",
    ja: "鐘の青銅を溶かしたのは我だ。小僧などたやすい。",
    zh: "铸钟的青铜是我熔的。熔个小子更不在话下。",
  },
  snow: {
    en: "No spring means no waking. Let me sleep.",
    ko: "봄이 안 오면 깰 일도 없지. 자게 내버려 둬.",
    ja: "春が来なければ起きずにすむ。寝かせてくれ。",
    zh: "没有春天就不用醒。让我睡吧。",
  },
  cliffs: {
    en: "What is thunder without its rumble? Come and take it, if you dare!",
    ko: "울림 없는 천둥이 무슨 천둥이냐? 자신 있으면 가져가 봐라!",
    ja: "轟かぬ雷など雷ではない。取れるものなら取ってみよ！",
    zh: "没有轰鸣还算什么雷？有胆就来拿！",
  },
  castle: {
    en: "A new world would have a new king. I prefer this one.",
    ko: "새 세상에는 새 왕이 서겠지. 짐은 이 세상이 좋다.",
    ja: "新しい世界には新しい王が立つ。余はこの世界がよい。",
    zh: "新世界会有新国王。朕更喜欢这一个。",
  },
  marsh: {
    en: "All is forgotten in the end. Why trouble to begin again?",
    ko: "결국 모든 것은 잊힌다. 왜 굳이 다시 시작하려 하는가?",
    ja: "すべてはいずれ忘れられる。なぜまた始めようとする？",
    zh: "一切终将被遗忘。何必再来一次？",
  },
  summit: {
    en: "Every time, you ring it. Every time, you come back and ask me my name. I cannot bear it again, Kadan.",
    ko: "너는 매번 종을 치지. 그리고 매번 돌아와 내 이름을 묻는다. 더는 견딜 수 없다, 카단.",
    ja: "お前はいつも鐘を鳴らす。そしていつも戻ってきて、私の名を尋ねる。もう耐えられないのだ、カダン。",
    zh: "每一次，你都敲响它。每一次，你都回来问我叫什么名字。我再也受不了了，卡丹。",
  },
} satisfies Messages<MapId>;

export const echoLines = {
  glade: {
    en: "Can you hear me? Good. Listen.",
    ko: "들리니? 좋아. 잘 들어.",
    ja: "聞こえる？よし。聞いてくれ。",
    zh: "听得见吗？很好。听着。",
  },
  shore: {
    en: "There is not much time before it rings.",
    ko: "종이 울리기까지 시간이 얼마 없어.",
    ja: "鳴るまで、もう時間がない。",
    zh: "钟响之前，时间不多了。",
  },
  badlands: {
    en: "I am about to forget something important.",
    ko: "나는 곧 소중한 걸 잊게 돼.",
    ja: "僕はもうすぐ大切なことを忘れる。",
    zh: "我马上就要忘记一件重要的事。",
  },
  cave: {
    en: "I have forgotten it every time.",
    ko: "매번 잊어버렸어.",
    ja: "いつも忘れてきたんだ。",
    zh: "每一次我都忘了。",
  },
  forge: {
    en: "We carried the Bell up together, he and I.",
    ko: "그 녀석과 나는 함께 종을 날랐어.",
    ja: "あいつと僕で、一緒に鐘を運んだ。",
    zh: "那口钟，是我和他一起运上去的。",
  },
  snow: {
    en: "He kept me warm the whole way.",
    ko: "가는 내내 나를 따뜻하게 해 줬지.",
    ja: "道中ずっと、僕を温めてくれた。",
    zh: "一路上，都是他为我取暖。",
  },
  cliffs: {
    en: "He waits a thousand years, and I come as a stranger.",
    ko: "그는 천 년을 기다리는데, 나는 낯선 사람으로 찾아가.",
    ja: "あいつは千年待つのに、僕は他人の顔で現れる。",
    zh: "他等上一千年，我却像个陌生人一样出现。",
  },
  castle: {
    en: "So I am hiding these words in the Bell.",
    ko: "그래서 이 말을 종 속에 숨겨 둘게.",
    ja: "だからこの言葉を鐘に隠しておく。",
    zh: "所以我把这些话藏进钟里。",
  },
  marsh: {
    en: "When you see him, do not ask his name.",
    ko: "그를 만나거든 이름을 묻지 마.",
    ja: "あいつに会ったら、名前を聞くな。",
    zh: "见到他时，别问他的名字。",
  },
  summit: {
    en: "Call him Mal. He is your oldest friend.",
    ko: "말이라고 불러 줘. 네 가장 오랜 친구야.",
    ja: "マルと呼んでやれ。いちばん古い友だちだ。",
    zh: "叫他小玛。他是你最老的朋友。",
  },
} satisfies Messages<MapId>;

export const endingLines = {
  named: {
    en: '"Hello, Mal," says Kadan. The dragon is very still. He had hidden the echoes all over the world, and had never dared to listen to one.',
    ko: '"안녕, 말." 카단이 말했다. 용은 꼼짝도 하지 않았다. 온 세상에 메아리를 숨기면서도, 단 하나도 들어 볼 용기가 없었던 것이다.',
    ja: "「やあ、マル」とカダンは言った。竜は動けなかった。世界じゅうにこだまを隠しながら、ひとつも聞く勇気がなかったのだ。",
    zh: "“你好，小玛。”卡丹说。巨龙一动不动。他把回声藏遍了世界，却从不敢听上一道。",
  },
  mended: {
    en: "They hang the ten echoes back in the Bell together. The tide turns, the snow drips, and far below Elwin remembers her name.",
    ko: "둘은 함께 열 개의 메아리를 종에 되돌려 놓았다. 물때가 바뀌고, 눈이 녹고, 저 아래에서 엘윈이 자기 이름을 기억해 냈다.",
    ja: "ふたりは十のこだまを鐘に戻した。潮が動き、雪がとけ、はるか下でエルウィンが自分の名前を思い出す。",
    zh: "他们一起把十道回声放回钟里。潮水转向，积雪消融，远在山下的艾尔温想起了自己的名字。",
  },
  promise: {
    en: '"You will forget again," says Mal. "Most of it," says Kadan, taking the rope. "But a little always comes back. That is what an echo is."',
    ko: '"또 잊겠지." 말이 말했다. "거의 다." 카단이 종 줄을 잡았다. "하지만 조금은 꼭 돌아와. 그게 메아리잖아."',
    ja: "「また忘れるのだろう」とマル。「ほとんどね」カダンは綱を握った。「でも少しは必ず返ってくる。それがこだまだろ」",
    zh: "“你又会忘的。”小玛说。“会忘掉大半。”卡丹握住钟绳，“但总有一点会回来。这就是回声啊。”",
  },
} satisfies Messages;
