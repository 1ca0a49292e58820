import type { Messages } from "../translate.ts";

// What the privacy text says is stored. A placeholder is the name of a housekeeping job, and becomes that job's days.
// lib/server/legal/personal-data.ts says which tables each line describes.

export const recordHeadings = {
  erased: {
    en: "Kept until you delete your account, unless a time is given",
    ko: "기간을 따로 적지 않았다면 계정을 삭제할 때까지 보관하는 정보",
    ja: "期間の記載がなければ、アカウントの削除まで保存する情報",
    zh: "除非另有期限，保存至你删除账号为止的信息",
  },
  unlinked: {
    en: "What loses its tie to you when you delete your account",
    ko: "계정을 삭제하면 본인과의 연결이 끊어진 채 남는 정보",
    ja: "アカウントの削除後、本人とのひも付けなしで残る情報",
    zh: "删除账号后不再与你关联、但仍保留的信息",
  },
  outliving: {
    en: "What can outlast your account",
    ko: "계정을 삭제한 뒤에도 남을 수 있는 정보",
    ja: "アカウントの削除後も残ることがある情報",
    zh: "删除账号后仍可能保留的信息",
  },
  browser: {
    en: "What stays in your browser",
    ko: "브라우저에 남는 정보",
    ja: "ブラウザに残る情報",
    zh: "留在浏览器中的信息",
  },
} satisfies Messages;

export const recordLines = {
  account: {
    en: "Your email address, a new one that waits for confirmation, hashes of your password and of mailed codes, and when you signed up, last signed in and proved the address. With Google, also the id, name and picture's address that Google gives. An address whose first code is never used goes after {unclaimedAccounts|# day|# days}.",
    ko: "이메일 주소, 확인을 기다리는 새 주소, 비밀번호와 메일 코드의 해시, 가입·마지막 로그인·주소 확인 시각. Google로 로그인하면 Google이 주는 ID, 이름, 사진 주소도 포함됩니다. 첫 코드를 쓰지 않은 주소는 {unclaimedAccounts}일 뒤 삭제됩니다.",
    ja: "メールアドレス、確認待ちの新しいアドレス、パスワードとメールコードのハッシュ、登録・最終ログイン・アドレス確認の日時。Googleでログインした場合は、Googleが渡すID、名前、画像のアドレスも含みます。最初のコードが使われなかったアドレスは{unclaimedAccounts}日後に削除します。",
    zh: "邮箱地址、待确认的新地址、密码和邮件验证码的哈希值，以及注册、上次登录和验证地址的时间。使用 Google 登录时，还包括 Google 提供的 ID、姓名和头像网址。从未使用首个验证码的地址会在 {unclaimedAccounts} 天后删除。",
  },
  sessions: {
    en: "Each signed-in device's session, which may hold its IP address and browser: until you sign out, or for {idleSessions|# day|# days} after its last use. Used tokens and unfinished sign-ins: {signIns|# day|# days}.",
    ko: "로그인한 기기별 세션(IP 주소와 브라우저 정보가 포함될 수 있음): 로그아웃할 때까지 또는 마지막 사용 후 {idleSessions}일. 사용한 토큰과 끝내지 않은 로그인: {signIns}일.",
    ja: "ログイン中の端末ごとのセッション（IPアドレスとブラウザ情報を含むことがあります）：ログアウトまで、または最後の利用から{idleSessions}日。使用済みトークンと未完了のログイン：{signIns}日。",
    zh: "每台已登录设备的会话（可能含 IP 地址和浏览器信息）：保存至退出登录，或最后一次使用后 {idleSessions} 天。已用令牌和未完成的登录：{signIns} 天。",
  },
  consents: {
    en: "Each version of these texts that you accepted, when and in which language, and the minimum age that you confirmed. We do not ask for your date of birth.",
    ko: "동의한 약관의 버전, 동의 시각과 언어, 확인한 최소 연령. 생년월일은 묻지 않습니다.",
    ja: "同意した規約のバージョン、その日時と言語、確認した最低年齢。生年月日は尋ねません。",
    zh: "你接受过的条款版本、接受时间和语言，以及你确认的最低年龄。我们不询问出生日期。",
  },
  game: {
    en: "Your game: nickname, avatar, SNS, cards, decks, progress and unfinished play, with your language and when you last visited.",
    ko: "게임 데이터: 닉네임, 아바타, SNS, 카드, 덱, 진행 상황, 진행 중인 플레이, 사용 언어와 마지막 방문 시각.",
    ja: "ゲームデータ：ニックネーム、アバター、SNS、カード、デッキ、進行状況、途中のプレイ、使用言語と最終訪問日時。",
    zh: "你的游戏：昵称、头像、SNS、卡牌、卡组、进度和未完成的对局，以及你的语言和上次访问时间。",
  },
  snapshots: {
    en: "A copy of your game from each day that you play and from before a restore, so that staff can undo a mistake: at most {mostSnapshotDays|# day|# days}.",
    ko: "운영진이 실수를 되돌릴 수 있도록 플레이한 날마다, 그리고 복원 직전에 남기는 게임 데이터 사본: 최대 {mostSnapshotDays}일.",
    ja: "スタッフが誤操作を元に戻せるよう、プレイした日ごとと復元の直前に残すゲームデータのコピー：最長{mostSnapshotDays}日。",
    zh: "你每个游玩日以及恢复之前的游戏副本，以便工作人员撤销误操作：最多 {mostSnapshotDays} 天。",
  },
  actions: {
    en: "The time and a fingerprint of each action, so that none is applied twice. What the action did: {receipts|# day|# days}. Each item gained or lost: {itemLedger|# day|# days}, and then only the totals.",
    ko: "같은 동작이 두 번 처리되지 않도록 남기는 동작별 시각과 식별값. 동작의 결과: {receipts}일. 아이템 획득·소모 내역: {itemLedger}일, 그 뒤에는 합계만 보관.",
    ja: "二重処理を防ぐための、操作ごとの日時と識別値。操作の結果：{receipts}日。アイテムの増減：{itemLedger}日、その後は合計のみ。",
    zh: "每次操作的时间和指纹，用于防止重复执行。操作结果：{receipts} 天。每件物品的增减：{itemLedger} 天，之后只保留总数。",
  },
  rankings: {
    en: "Your leaderboard places and ranked decks, with the nicknames under which others met them. Your entry on an event's leaderboard: {eventEntries|# day|# days} after its places are fixed. A place that won a prize stays until you collect it. Your entry on a Daily Draft's leaderboard: {draftEntries|# day|# days}.",
    ko: "순위표 기록과 랭크전 덱, 그리고 다른 플레이어에게 표시된 당시의 닉네임. 이벤트 순위표 기록: 순위 확정 후 {eventEntries}일. 입상한 순위는 보상을 받을 때까지 보관됩니다. 데일리 드래프트 순위표 기록: {draftEntries}일.",
    ja: "ランキングの記録とランク戦のデッキ、およびその際に他のプレイヤーに表示されたニックネーム。イベントのランキングの記録：順位の確定から{eventEntries}日。入賞した順位は報酬を受け取るまで残ります。デイリードラフトのランキングの記録：{draftEntries}日。",
    zh: "你的排行榜名次和排位卡组，以及其他玩家当时看到的昵称。活动排行榜记录：名次确定后 {eventEntries} 天。获奖名次保留至你领取奖励。每日轮抽排行榜记录：{draftEntries} 天。",
  },
  liveBattles: {
    en: "Your place in a queue or an invitation: {liveOffers|# day|# days} after you were last there. Your seat in a live battle: {liveSeats|# day|# days} after you got its result.",
    ko: "대기열 또는 초대 정보: 마지막 접속 후 {liveOffers}일. 실시간 대전 참가 기록: 결과를 받은 뒤 {liveSeats}일.",
    ja: "待機列や招待の情報：最後の接続から{liveOffers}日。ライブ対戦の参加記録：結果の受け取りから{liveSeats}日。",
    zh: "你的排队或邀请信息：最后在线后 {liveOffers} 天。实时对战的参战记录：收到结果后 {liveSeats} 天。",
  },
  friends: {
    en: "Your friend code, your friends, and when you were last online. A friend request: {friendRequests|# day|# days} after it runs out. Your record against a player: while you are friends, and otherwise {rivalries|# day|# days} after your last battle.",
    ko: "친구 코드, 친구 목록, 마지막 접속 시각. 친구 요청: 만료 후 {friendRequests}일. 상대별 전적: 친구인 동안, 친구가 아니면 마지막 대전 후 {rivalries}일.",
    ja: "フレンドコード、フレンド、最後にオンラインだった日時。フレンド申請：期限から{friendRequests}日。相手ごとの戦績：フレンドである間、それ以外は最後の対戦から{rivalries}日。",
    zh: "你的好友码、好友和最后在线时间。好友申请：过期后 {friendRequests} 天。与每位玩家的战绩：好友期间一直保存，否则为最后一次对战后 {rivalries} 天。",
  },
  gifts: {
    en: "What staff gave you or took back, and why. Mail to you, and what you claimed: {mail|# day|# days} and {mailClaims|# day|# days} after the mail expires, if it does. Promo codes that you used: {promoUses|# day|# days} after the promo ends.",
    ko: "운영진이 지급하거나 회수한 내역과 사유. 받은 우편과 수령 내역: 만료되는 우편이라면 만료 후 각각 {mail}일과 {mailClaims}일. 사용한 프로모션 코드: 프로모션 종료 후 {promoUses}일.",
    ja: "スタッフによる付与・回収とその理由。届いたメールと受け取り履歴：期限のあるメールは、期限からそれぞれ{mail}日と{mailClaims}日。使用したプロモコード：プロモの終了から{promoUses}日。",
    zh: "工作人员发放或收回的内容及原因。你的邮件和领取记录：若邮件会过期，分别保存至过期后 {mail} 天和 {mailClaims} 天。你用过的兑换码：活动结束后 {promoUses} 天。",
  },
  refunds: {
    en: "SNS that was refunded to you: {refundLines|# day|# days}.",
    ko: "돌려받은 SNS 내역: {refundLines}일.",
    ja: "返還されたSNSの記録：{refundLines}日。",
    zh: "退还给你的 SNS 记录：{refundLines} 天。",
  },
  approvals: {
    en: "A staff member's request for approval that names you, or that you made: {approvals|# day|# days}.",
    ko: "본인이 대상이거나 본인이 올린 운영진 승인 요청: {approvals}일.",
    ja: "あなたを対象とする、またはあなたが出したスタッフの承認依頼：{approvals}日。",
    zh: "涉及你或由你提交的工作人员审批请求：{approvals} 天。",
  },
  battleFacts: {
    en: "For statistics, the day, cards and outcome of your battles: {battleFacts|# day|# days}.",
    ko: "통계용으로 남기는 배틀의 날짜, 카드, 승패: {battleFacts}일.",
    ja: "統計用の、バトルの日付・カード・勝敗：{battleFacts}日。",
    zh: "用于统计的对战日期、卡牌和胜负：{battleFacts} 天。",
  },
  moderation: {
    en: "Whom you blocked, until you undo it, and staff's last ruling on your nickname. Past nicknames: {nicknames|# day|# days}. Reports by you or about you: {reports|# day|# days}. A suspension and its reason: until it is lifted, or {endedSuspensions|# day|# days} after it runs out.",
    ko: "차단한 플레이어(해제할 때까지)와 닉네임에 대한 운영진의 마지막 조치. 이전 닉네임: {nicknames}일. 본인이 했거나 본인에 대한 신고: {reports}일. 이용 정지와 사유: 해제될 때까지 또는 기간이 끝난 뒤 {endedSuspensions}일.",
    ja: "ブロックした相手（解除まで）と、ニックネームに対するスタッフの最新の措置。過去のニックネーム：{nicknames}日。あなたによる、またはあなたについての通報：{reports}日。利用停止とその理由：解除まで、または期間満了から{endedSuspensions}日。",
    zh: "你屏蔽的玩家（直至取消）以及工作人员对你昵称的最近一次处理。曾用昵称：{nicknames} 天。你发起的或针对你的举报：{reports} 天。停用及其原因：直至解除，或期满后 {endedSuspensions} 天。",
  },
  staff: {
    en: "For staff: your role and your draft. Your invitations: until used, or {staffInvitations|# day|# days} after they expire.",
    ko: "운영진의 경우: 역할과 초안. 보낸 초대: 사용될 때까지 또는 만료 후 {staffInvitations}일.",
    ja: "スタッフの場合：役割と下書き。作成した招待：使用まで、または期限から{staffInvitations}日。",
    zh: "工作人员：你的角色和草稿。你发出的邀请：直至被使用，或过期后 {staffInvitations} 天。",
  },
  secondFactor: {
    en: "For staff with a second factor: its key, hashes of its recovery codes and when it was set up, until it is removed or you leave the staff. When a session gave a code: as long as the session.",
    ko: "추가 인증을 켠 운영진의 경우: 인증 키, 복구 코드의 해시, 설정 시각을 해제하거나 운영진에서 나갈 때까지 보관. 세션이 코드를 입력한 시각: 세션이 유지되는 동안.",
    ja: "二段階認証を使うスタッフの場合：キー、リカバリーコードのハッシュ、設定日時を、解除するかスタッフを離れるまで。セッションがコードを入力した日時：セッションが続く間。",
    zh: "开启两步验证的工作人员：密钥、恢复码的哈希值和设置时间，保存至移除或离开团队。会话输入验证码的时间：随会话保存。",
  },
  history: {
    en: "Your battles, with their moves: {battles|# day|# days}. Each SNS gained or spent: {ledger|# day|# days}, and then only the total.",
    ko: "배틀 기록과 수순: {battles}일. SNS 획득·사용 내역: {ledger}일, 그 뒤에는 합계만 보관.",
    ja: "バトルの記録と手順：{battles}日。SNSの増減：{ledger}日、その後は合計のみ。",
    zh: "你的对战及每一步：{battles} 天。每笔 SNS 收支：{ledger} 天，之后只保留总数。",
  },
  draws: {
    en: "Your draws, other paid chances and revealed seeds: without a limit, so that the odds can be checked. A seed that you typed goes with your account.",
    ko: "뽑기, 그 밖의 확률형 결과, 공개된 시드: 확률을 검증할 수 있도록 기한 없이 보관. 직접 입력한 시드는 계정과 함께 삭제됩니다.",
    ja: "ガチャ、その他の抽選結果、公開済みシード：確率を検証できるよう無期限。自分で入力したシードはアカウントとともに削除します。",
    zh: "你的抽卡、其他概率结果和已公开的种子：为便于核验概率而无限期保存。你自己输入的种子随账号一并删除。",
  },
  activity: {
    en: "The day you joined, the days you played, your first steps and your place in the story: while your account exists, and after that until {playerActivity|# day|# days} from the day you joined. What events paid you each day: {eventDays|# day|# days}.",
    ko: "가입일, 플레이한 날, 처음 진행한 단계, 스토리 진행 위치: 계정이 있는 동안, 삭제 후에는 가입일로부터 {playerActivity}일까지. 이벤트에서 날마다 받은 보상: {eventDays}일.",
    ja: "登録日、プレイした日、最初に進めたステップ、ストーリーの進行位置：アカウントがある間、削除後は登録日から{playerActivity}日まで。イベントで日ごとに得た報酬：{eventDays}日。",
    zh: "你的加入日期、游玩日期、最初完成的步骤和剧情进度：账号存续期间保存，删除后保存至加入之日起 {playerActivity} 天。活动每日给你的奖励：{eventDays} 天。",
  },
  signInLog: {
    en: "The sign-in log, with your account's id, your email address and perhaps your IP address: {signIns|# day|# days}. After a deletion, your account's id is kept until the next clean-up has removed these entries.",
    ko: "로그인 기록(계정 ID, 이메일 주소, 경우에 따라 IP 주소): {signIns}일. 계정을 삭제하면 다음 정리 작업이 이 기록을 지울 때까지 계정 ID를 보관합니다.",
    ja: "ログイン履歴（アカウントID、メールアドレス、場合によりIPアドレス）：{signIns}日。アカウントの削除後は、次の整理でこの履歴を消すまでアカウントIDを保持します。",
    zh: "登录日志（含账号 ID、邮箱地址，可能含 IP 地址）：{signIns} 天。删除账号后，账号 ID 会保留到下一次清理删掉这些记录为止。",
  },
  counters: {
    en: "Counts of requests against abuse, under a hash of an account's id, an email address or an IP address, also a guest's: {rateLimits|# day|# days} after the count ends.",
    ko: "남용 방지를 위한 요청 횟수(계정 ID, 이메일 주소 또는 IP 주소의 해시로 기록하며 게스트도 해당): 집계가 끝난 뒤 {rateLimits}일.",
    ja: "不正利用を防ぐためのリクエスト回数（アカウントID、メールアドレス、IPアドレスのハッシュで記録。ゲストも対象）：集計の終了から{rateLimits}日。",
    zh: "用于防止滥用的请求计数（以账号 ID、邮箱地址或 IP 地址的哈希值记录，游客亦同）：计数结束后 {rateLimits} 天。",
  },
  liveGuests: {
    en: "A guest's seat in a live invitation, with a hash of its secret, the guest's cards and who invited them: {liveGuests|# day|# days} after the seat expires. The guest's browser keeps the battle, with the sender's nickname.",
    ko: "실시간 초대의 게스트 자리(비밀 값의 해시, 게스트의 카드, 초대한 사람): 자리 만료 후 {liveGuests}일. 배틀 기록과 초대한 사람의 닉네임은 게스트의 브라우저에 남습니다.",
    ja: "ライブ招待のゲストの席（秘密の値のハッシュ、ゲストのカード、招待した人）：席の期限から{liveGuests}日。バトルと招待した人のニックネームはゲストのブラウザに残ります。",
    zh: "实时邀请中的游客席位（密钥的哈希值、游客的卡牌和邀请人）：席位过期后 {liveGuests} 天。对战及邀请人的昵称保留在游客的浏览器中。",
  },
  rivals: {
    en: "A battle against you or your deck stays in the other player's history for {battles|# day|# days}, and a live one until {liveSeats|# day|# days} after both got its result. Your nickname leaves it with your account.",
    ko: "본인 또는 본인의 덱과 치른 배틀은 상대의 기록에 {battles}일 동안, 실시간 대전은 양쪽이 결과를 받은 뒤 {liveSeats}일까지 남습니다. 닉네임은 계정과 함께 지워집니다.",
    ja: "あなたやあなたのデッキとのバトルは相手の履歴に{battles}日間、ライブ対戦は双方が結果を受け取ってから{liveSeats}日まで残ります。ニックネームはアカウントとともに消えます。",
    zh: "与你或你的卡组进行的对战会在对方记录中保留 {battles} 天，实时对战保留至双方收到结果后 {liveSeats} 天。你的昵称随账号一并移除。",
  },
  mailReach: {
    en: "Whether a mail to a group went to your account's serial number: {mail|# day|# days} after the mail expires, or without a limit if it never does.",
    ko: "그룹 우편이 본인 계정의 일련번호로 발송되었는지 여부: 우편 만료 후 {mail}일, 만료되지 않는 우편은 기한 없음.",
    ja: "グループ宛てメールがあなたのアカウントの通し番号に送られたかどうか：メールの期限から{mail}日、期限のないメールは無期限。",
    zh: "群发邮件是否发给了你的账号序号：邮件过期后 {mail} 天，永不过期的邮件则无限期保存。",
  },
  suspendedAddresses: {
    en: "If you are suspended: your account's id, the reason and a hash of your email address, so that a new account does not escape it. They go {endedAddresses|# day|# days} after the suspension runs out, and at the latest {suspendedAddresses|# day|# days} after you delete the account.",
    ko: "이용이 정지된 경우: 새 계정으로 정지를 피하지 못하도록 계정 ID, 사유, 이메일 주소의 해시를 보관합니다. 정지 기간이 끝나고 {endedAddresses}일 뒤, 늦어도 계정 삭제 {suspendedAddresses}일 뒤에 삭제됩니다.",
    ja: "利用停止中の場合：新しいアカウントでの回避を防ぐため、アカウントID、理由、メールアドレスのハッシュ。停止期間の満了から{endedAddresses}日後、遅くともアカウントの削除から{suspendedAddresses}日後に削除します。",
    zh: "若你被停用：保存账号 ID、原因和邮箱地址的哈希值，以防用新账号规避。停用期满 {endedAddresses} 天后删除，最迟在删除账号 {suspendedAddresses} 天后删除。",
  },
  alertCauses: {
    en: "A hash of your account's id while its balance or items differ from its history, until a later check finds it mended or gone.",
    ko: "잔액이나 아이템이 내역과 맞지 않는 동안의 계정 ID 해시: 이후 점검에서 해결되었거나 계정이 없음을 확인할 때까지.",
    ja: "残高やアイテムが履歴と合わない間のアカウントIDのハッシュ：後の点検で解消または削除を確認するまで。",
    zh: "余额或物品与记录不符期间的账号 ID 哈希值：直至之后的检查发现已修复或账号已不存在。",
  },
  auditLog: {
    en: "The log of what staff did, with the staff member's email address, the player's account id, the reason and what changed, such as a nickname: {auditLog|# day|# days}. A staff member's address also stays with each version of the game that they published, without a limit, and with each grant that they made.",
    ko: "운영진 활동 기록(운영진의 이메일 주소, 플레이어의 계정 ID, 사유, 닉네임 등 바뀐 내용): {auditLog}일. 운영진의 주소는 그가 게시한 게임 버전에 기한 없이 남고, 그가 처리한 지급 내역에도 남습니다.",
    ja: "スタッフの操作記録（スタッフのメールアドレス、プレイヤーのアカウントID、理由、ニックネームなどの変更内容）：{auditLog}日。スタッフのアドレスは、公開したゲームのバージョンに無期限で残り、行った付与の記録にも残ります。",
    zh: "工作人员操作日志（含其邮箱地址、玩家账号 ID、原因及昵称等变更内容）：{auditLog} 天。工作人员的地址还会无限期保留在其发布的游戏版本中，并保留在其发放记录中。",
  },
  logs: {
    en: "The server's log of requests, with the time, the kind of request, its outcome and your account's id, but no IP address and nothing that you typed. Until a mail server is set up, it also holds the mail that would be sent. The game does not store this log: we and our hosting provider decide how long it stays, and the provider may log IP addresses.",
    ko: "서버의 요청 로그(시각, 요청 종류, 결과, 계정 ID). IP 주소와 입력한 내용은 담기지 않습니다. 메일 서버를 설정하기 전에는 발송될 메일도 여기에 남습니다. 게임은 이 로그를 저장하지 않으며 보관 기간은 운영자와 호스팅 업체가 정합니다. 호스팅 업체는 IP 주소를 기록할 수 있습니다.",
    ja: "サーバーのリクエストログ（日時、種類、結果、アカウントID）。IPアドレスや入力内容は含みません。メールサーバーの設定前は、送信されるはずのメールも記録されます。ゲームはこのログを保存せず、保存期間は運営者とホスティング事業者が決めます。事業者はIPアドレスを記録することがあります。",
    zh: "服务器的请求日志（时间、请求类型、结果和账号 ID），不含 IP 地址和你输入的内容。在配置邮件服务器之前，本应发出的邮件也会写入其中。游戏本身不保存该日志，保留多久由我们和托管服务商决定，服务商可能会记录 IP 地址。",
  },
  backups: {
    en: "Backups hold everything above as it was when they were made. With its built-in database the game makes one on each day that it runs, and keeps them until {dailyBackups} newer ones exist. Those that we or our database provider make stay until they are deleted.",
    ko: "백업에는 만들 당시의 위 정보가 모두 들어 있습니다. 내장 데이터베이스를 쓰면 게임이 실행되는 날마다 백업하고, 더 새로운 백업이 {dailyBackups}개 생길 때까지 보관합니다. 운영자나 데이터베이스 업체가 만든 백업은 삭제할 때까지 남습니다.",
    ja: "バックアップには、作成時点の上記すべてが含まれます。内蔵データベースの場合、ゲームは稼働日ごとに作成し、より新しいものが{dailyBackups}件できるまで保存します。運営者やデータベース事業者が作成したものは、削除されるまで残ります。",
    zh: "备份包含制作当时的上述全部信息。使用内置数据库时，游戏在运行的每一天都会备份，并保留到已有 {dailyBackups} 份更新的备份为止。我们或数据库服务商制作的备份会保留到被删除为止。",
  },
  guest: {
    en: "A guest's whole game, with its nickname, battles and visits, stays in the browser until you clear the site's data. We store it only if you carry it over to an account. The browser also keeps your preferences, and the game's files for offline play.",
    ko: "게스트의 게임 전체(닉네임, 배틀, 방문 기록 포함)는 사이트 데이터를 지울 때까지 브라우저에 남습니다. 계정으로 옮길 때에만 서버에 저장됩니다. 환경설정과 오프라인 플레이용 게임 파일도 브라우저에 보관됩니다.",
    ja: "ゲストのゲーム全体（ニックネーム、バトル、訪問記録を含む）は、サイトのデータを消去するまでブラウザに残ります。サーバーに保存するのは、アカウントへ引き継いだ場合だけです。設定とオフライン用のゲームファイルもブラウザに保存されます。",
    zh: "游客的整个游戏（含昵称、对战和访问记录）留在浏览器中，直到你清除网站数据。只有当你把它转入账号时我们才会保存。浏览器还会保存你的偏好设置和离线游玩所需的游戏文件。",
  },
  cookie: {
    en: "While you are signed in: a cookie with your session and email address, and a copy of your game. Signing out removes both. While you wait for a mailed code: the address and nickname that you typed. The game has no advertising or tracking cookies.",
    ko: "로그인한 동안: 세션과 이메일 주소가 든 쿠키, 게임 데이터의 사본. 로그아웃하면 둘 다 지워집니다. 메일 코드를 기다리는 동안: 입력한 주소와 닉네임. 광고나 추적용 쿠키는 없습니다.",
    ja: "ログイン中：セッションとメールアドレスを含むCookie、ゲームデータのコピー。どちらもログアウトで消えます。メールコードを待つ間：入力したアドレスとニックネーム。広告や追跡用のCookieはありません。",
    zh: "登录期间：含会话和邮箱地址的 Cookie，以及你的游戏副本，退出登录后均会移除。等待邮件验证码期间：你输入的地址和昵称。游戏没有广告或跟踪 Cookie。",
  },
} satisfies Messages;
