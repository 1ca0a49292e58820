import type { Messages } from "../translate.ts";

/** What each page says until staff write their own. Only the server loads these. */
export const builtInTexts = {
  terms: {
    en: `These terms are between you and the operator of this game ("we").

# Your account
You can play as a guest without an account. To have an account you must be at least {age} years old. Keep your password and mailed codes to yourself. You can delete your account at any time on the account page.

# SNS and items
SNS, cards and other items are part of the game. They cannot be bought with money or exchanged for it. The odds page shows the odds of every draw. We may change cards, prices, odds and rewards, and may take back what a fault or cheating gave.

# Fair play
- Do not choose a nickname that insults others or pretends to be staff.
- Do not cheat, exploit faults or overload the service.
- Do not use another person's account, or sell yours.

If you break these rules, we may reset your nickname or suspend your account. The game then tells you why and for how long. Write to us if you think that we are wrong.

# The service
The game is free and comes as it is. It may be interrupted or may close. A guest's game is only in the browser, so keep a backup of it. These terms take away no right that the law gives you.

# Changes
When these terms or the privacy notice change, we ask you to accept them again. If you do not, you can still download your data, delete your account and play as a guest.

# About this text
This is the software's default text, and is not legal advice. Its translations are model-written.`,
    ko: `이 약관은 이용자와 이 게임의 운영자 사이에 적용됩니다.

# 계정
계정 없이 게스트로 플레이할 수 있습니다. 계정을 가지려면 만 {age}세 이상이어야 합니다. 비밀번호와 메일로 받은 코드는 다른 사람에게 알려 주지 마세요. 계정은 계정 페이지에서 언제든지 삭제할 수 있습니다.

# SNS와 아이템
SNS, 카드, 그 밖의 아이템은 게임의 일부이며 돈으로 사거나 돈으로 바꿀 수 없습니다. 모든 뽑기의 확률은 확률 페이지에 있습니다. 운영자는 카드, 가격, 확률, 보상을 바꿀 수 있고 오류나 부정행위로 얻은 것을 회수할 수 있습니다.

# 공정한 플레이
- 남을 모욕하거나 운영진을 사칭하는 닉네임을 쓰지 마세요.
- 부정행위를 하거나 오류를 악용하거나 서비스에 과부하를 주지 마세요.
- 다른 사람의 계정을 쓰거나 자기 계정을 팔지 마세요.

이를 어기면 닉네임이 초기화되거나 계정이 정지될 수 있으며, 게임에서 사유와 기간을 알려 드립니다. 조치가 잘못되었다고 생각하면 문의해 주세요.

# 서비스
게임은 무료이며 있는 그대로 제공됩니다. 서비스는 중단되거나 종료될 수 있습니다. 게스트의 게임은 브라우저에만 있으므로 백업해 두세요. 이 약관은 법이 보장하는 권리를 제한하지 않습니다.

# 변경
이 약관이나 개인정보 처리방침이 바뀌면 다시 동의를 구합니다. 동의하지 않아도 데이터를 내려받고, 계정을 삭제하고, 게스트로 플레이할 수 있습니다.

# 이 문서에 대하여
이 문서는 소프트웨어의 기본 문안이며 법률 자문이 아닙니다. 번역은 AI 모델이 작성했습니다.`,
    ja: `この規約は、あなたとこのゲームの運営者との間に適用されます。

# アカウント
アカウントがなくてもゲストとして遊べます。アカウントを持つには{age}歳以上である必要があります。パスワードやメールで届くコードは他人に教えないでください。アカウントはアカウントページでいつでも削除できます。

# SNSとアイテム
SNS、カード、その他のアイテムはゲームの一部で、お金で買うことも換金することもできません。すべてのガチャの確率は確率ページにあります。運営者はカード、価格、確率、報酬を変更でき、不具合や不正で得たものを回収することがあります。

# フェアプレイ
- 他人を侮辱したりスタッフを装ったりするニックネームを使わないでください。
- 不正行為、不具合の悪用、サービスへの過剰な負荷は禁止です。
- 他人のアカウントの使用や、アカウントの売却は禁止です。

違反した場合、ニックネームのリセットやアカウントの利用停止を行うことがあります。その際はゲーム内で理由と期間をお知らせします。誤りだと思われる場合はご連絡ください。

# サービス
ゲームは無料で、現状のまま提供されます。中断または終了することがあります。ゲストのゲームはブラウザにしかないため、バックアップを取ってください。この規約は、法律が認める権利を制限しません。

# 変更
この規約やプライバシーポリシーが変わったときは、改めて同意をお願いします。同意しない場合も、データのダウンロード、アカウントの削除、ゲストとしてのプレイはできます。

# この文書について
これはソフトウェアの標準の文面で、法的助言ではありません。翻訳はAIモデルが作成しました。`,
    zh: `本条款适用于你与本游戏的运营方（“我们”）之间。

# 你的账号
没有账号也可以作为游客游玩。拥有账号须年满 {age} 周岁。请勿把密码和邮件验证码告诉他人。你可以随时在账号页面删除账号。

# SNS 与物品
SNS、卡牌和其他物品是游戏的一部分，不能用金钱购买，也不能兑换成金钱。每种抽卡的概率都列在概率页面。我们可能调整卡牌、价格、概率和奖励，也可能收回因故障或作弊所得的内容。

# 公平游戏
- 不得使用侮辱他人或冒充工作人员的昵称。
- 不得作弊、利用故障或使服务过载。
- 不得使用他人的账号或出售自己的账号。

若你违反这些规则，我们可能重置你的昵称或停用账号，游戏会告知原因和期限。如认为处理有误，请联系我们。

# 服务
本游戏免费，按现状提供，可能中断或关闭。游客的游戏只存在于浏览器中，请做好备份。本条款不剥夺法律赋予你的任何权利。

# 变更
本条款或隐私政策变更时，我们会再次征求你的同意。即使不同意，你仍可下载数据、删除账号并作为游客游玩。

# 关于本文
本文是软件的默认文本，不构成法律意见。译文由 AI 模型撰写。`,
  },
  privacy: {
    en: `The operator of this game ("we") stores what is listed here to run your account and your game, to keep play fair and safe, and to see how the game is played. A guest needs no account, and an account is for people who are at least {age} years old.

# What is stored, and for how long
What is past its time goes at the next clean-up, which runs about once an hour while the game has visitors.
{records}

# Who sees it
- Other players see your nickname, avatar, title, rating, scores and the cards that you battle with, but never your email address. Only friends you have agreed to add can see whether you are online or in a live battle.
- Staff see your email address, your game and its history. They can aim mail and events at groups of players by progress, language and last visit.
- Our hosting, database and mail providers handle data for us. Google learns that you sign in here only if you choose it.

The game sends nothing to advertisers or trackers.

# Your choices
On the account page you can download your data, change your email address and delete your account, also while you are suspended or have not accepted this notice. For anything else, or if a younger child has made an account, write to us.

# About this text
This is the software's default text. It describes what the software does, and is not legal advice. Its translations are model-written.`,
    ko: `이 게임의 운영자는 계정과 게임을 운영하고, 공정하고 안전한 플레이를 지키고, 이용 현황을 파악하기 위해 아래 정보를 보관합니다. 게스트는 계정이 필요 없으며, 계정은 만 {age}세 이상만 가질 수 있습니다.

# 보관하는 정보와 기간
기간이 지난 정보는 다음 정리 작업 때 삭제됩니다. 정리 작업은 방문자가 있는 동안 약 한 시간마다 실행됩니다.
{records}

# 정보를 볼 수 있는 사람
- 다른 플레이어는 닉네임, 아바타, 칭호, 레이팅, 점수, 배틀에 쓴 카드를 볼 수 있지만 이메일 주소는 볼 수 없습니다. 접속 여부와 실시간 대전 중인지는 본인이 동의한 친구만 볼 수 있습니다.
- 운영진은 이메일 주소, 게임 데이터와 그 내역을 볼 수 있습니다. 진행 상황, 언어, 마지막 방문에 따라 그룹을 정해 우편과 이벤트를 보낼 수 있습니다.
- 호스팅, 데이터베이스, 메일 업체가 운영자를 대신해 정보를 처리합니다. Google은 Google 로그인을 선택한 경우에만 로그인 사실을 알게 됩니다.

게임은 광고주나 추적 서비스에 아무것도 보내지 않습니다.

# 이용자의 권리
계정 페이지에서 데이터를 내려받고, 이메일 주소를 바꾸고, 계정을 삭제할 수 있습니다. 이용이 정지되었거나 이 방침에 동의하지 않았어도 마찬가지입니다. 그 밖의 요청이 있거나 나이가 되지 않은 아동이 계정을 만들었다면 문의해 주세요.

# 이 문서에 대하여
이 문서는 소프트웨어의 기본 문안으로, 소프트웨어의 동작을 설명할 뿐 법률 자문이 아닙니다. 번역은 AI 모델이 작성했습니다.`,
    ja: `このゲームの運営者は、アカウントとゲームの提供、公正で安全なプレイの維持、利用状況の把握のために、以下の情報を保存します。ゲストにアカウントは不要です。アカウントは{age}歳以上の方が対象です。

# 保存する情報と期間
期間を過ぎた情報は次の整理で削除します。整理は、訪問者がいる間およそ1時間ごとに行われます。
{records}

# 情報を見られる人
- 他のプレイヤーには、ニックネーム、アバター、称号、レート、スコア、バトルで使うカードが見えます。メールアドレスは見えません。オンラインかどうか、ライブ対戦中かどうかは、あなたが同意したフレンドにだけ見えます。
- スタッフは、メールアドレス、ゲームデータとその履歴を見られます。進行状況、言語、最終訪問でグループを選び、メールやイベントを届けることがあります。
- ホスティング、データベース、メールの各事業者が運営者に代わって情報を扱います。Googleがログインを知るのは、Googleでのログインを選んだ場合だけです。

ゲームは広告主や追跡サービスに何も送信しません。

# あなたにできること
アカウントページで、データのダウンロード、メールアドレスの変更、アカウントの削除ができます。利用停止中や、このポリシーに同意していない場合も同様です。その他のご要望や、対象年齢未満のお子さまがアカウントを作った場合は、ご連絡ください。

# この文書について
これはソフトウェアの標準の文面です。ソフトウェアの動作を説明するもので、法的助言ではありません。翻訳はAIモデルが作成しました。`,
    zh: `本游戏的运营方（“我们”）保存下列信息，用于提供账号和游戏、维护公平与安全，以及了解游戏的使用情况。游客无需账号；账号仅面向年满 {age} 周岁的用户。

# 保存哪些信息，保存多久
到期的信息会在下一次清理时删除。只要有人访问游戏，清理大约每小时进行一次。
{records}

# 谁能看到
- 其他玩家能看到你的昵称、头像、称号、积分、成绩和对战所用的卡牌，但看不到你的邮箱地址。只有你同意的好友才能看到你是否在线或正在实时对战。
- 工作人员能看到你的邮箱地址、游戏及其记录，并可按进度、语言和上次访问时间向特定玩家群体发送邮件和开放活动。
- 我们的托管、数据库和邮件服务商代我们处理数据。只有你选择用 Google 登录时，Google 才会得知。

游戏不向广告商或跟踪服务发送任何信息。

# 你的选择
你可以在账号页面下载数据、更改邮箱地址和删除账号，被停用或未接受本政策时也可以。如有其他请求，或未达年龄的儿童注册了账号，请联系我们。

# 关于本文
本文是软件的默认文本，只说明软件的行为，不构成法律意见。译文由 AI 模型撰写。`,
  },
  support: {
    en: `# Before you write
- If you cannot sign in, ask for a code or a new password on the sign-in page, and look in your spam folder.
- A guest's game is only in its browser, and we cannot bring it back. Make a backup in the settings, or create an account.
- To report or block a player, use the button beside their nickname.
- You can download your data or delete your account on the account page.

# When you write
Give your account's email address and nickname, what happened, and when. We never ask for your password or a mailed code.`,
    ko: `# 문의하기 전에
- 로그인이 안 되면 로그인 페이지에서 코드나 새 비밀번호를 요청하고 스팸함도 확인하세요.
- 게스트의 게임은 그 브라우저에만 있어 복구해 드릴 수 없습니다. 설정에서 백업하거나 계정을 만드세요.
- 플레이어를 신고하거나 차단하려면 닉네임 옆의 버튼을 누르세요.
- 계정 페이지에서 데이터를 내려받거나 계정을 삭제할 수 있습니다.

# 문의할 때
계정의 이메일 주소와 닉네임, 무슨 일이 언제 있었는지 알려 주세요. 운영진은 비밀번호나 메일 코드를 절대 묻지 않습니다.`,
    ja: `# お問い合わせの前に
- ログインできないときは、ログインページでコードか新しいパスワードを申請し、迷惑メールフォルダもご確認ください。
- ゲストのゲームはそのブラウザにしかなく、復元できません。設定でバックアップするか、アカウントを作成してください。
- プレイヤーの通報やブロックは、ニックネームの横のボタンから行えます。
- データのダウンロードやアカウントの削除は、アカウントページで行えます。

# お問い合わせの際は
アカウントのメールアドレスとニックネーム、いつ何が起きたかをお知らせください。パスワードやメールのコードをお尋ねすることはありません。`,
    zh: `# 联系我们之前
- 无法登录时，请在登录页面申请验证码或新密码，并查看垃圾邮件。
- 游客的游戏只存在于该浏览器中，我们无法找回。请在设置中备份，或创建账号。
- 要举报或屏蔽玩家，请使用其昵称旁的按钮。
- 你可以在账号页面下载数据或删除账号。

# 联系我们时
请提供账号的邮箱地址和昵称，并说明何时发生了什么。我们绝不会索要你的密码或邮件验证码。`,
  },
} satisfies Messages;
