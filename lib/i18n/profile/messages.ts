import type { Messages } from "../translate.ts";

export const profileMessages = {
  title: { en: "Profile", ko: "프로필", ja: "プロフィール", zh: "个人资料" },
  nickname: { en: "Nickname", ko: "닉네임", ja: "ニックネーム", zh: "昵称" },
  avatar: { en: "Avatar", ko: "아바타", ja: "アバター", zh: "头像" },
  save: { en: "Save", ko: "저장", ja: "保存", zh: "保存" },
  saved: { en: "Saved.", ko: "저장했습니다.", ja: "保存しました。", zh: "已保存。" },
  backup: { en: "Backup", ko: "백업", ja: "バックアップ", zh: "备份" },
  backupIntro: {
    en: "Copy this browser's guest game by QR code, file or text, restore it, or start anew.",
    ko: "이 브라우저의 게스트 게임을 QR 코드, 파일, 텍스트로 복사하거나 복원하고, 새로 시작할 수도 있습니다.",
    ja: "このブラウザのゲストデータをQRコード、ファイル、テキストで保存・復元したり、最初からやり直したりできます。",
    zh: "通过二维码、文件或文本备份、恢复此浏览器的游客进度，或重新开始。",
  },
} satisfies Messages;

export const ownDataMessages = {
  title: { en: "Your data", ko: "내 데이터", ja: "あなたのデータ", zh: "你的数据" },
  intro: {
    en: "The export holds everything that we store about you: your game, ledger, draws, battles and mail.",
    ko: "내보내기에는 게임, 원장, 뽑기, 배틀, 우편 등 저장된 모든 정보가 담깁니다.",
    ja: "エクスポートには、ゲーム、台帳、抽選、バトル、メールなど保存しているすべてが含まれます。",
    zh: "导出文件包含我们保存的全部信息：游戏进度、账目、抽卡、对战和邮件。",
  },
  exportAll: { en: "Download my data", ko: "내 데이터 내려받기", ja: "データをダウンロード", zh: "下载我的数据" },
  deleteAccount: { en: "Delete account", ko: "계정 삭제", ja: "アカウントを削除", zh: "删除账号" },
  deleteWarning: {
    en: "Your cards, SNS and sign-in are deleted on every device, and cannot be brought back. Past draws and battles stay in our totals, with nothing that leads to you.",
    ko: "카드, SNS, 로그인 정보가 모든 기기에서 삭제되며 되돌릴 수 없습니다. 지난 뽑기와 배틀은 누구의 것인지 알 수 없는 형태로 통계에만 남습니다.",
    ja: "カード、SNS、ログイン情報はすべての端末で削除され、元に戻せません。過去の抽選とバトルは、個人と結びつかない形で統計にのみ残ります。",
    zh: "你的卡牌、SNS 和登录信息将在所有设备上删除且无法恢复。过去的抽卡和对战仅以匿名形式保留在统计中。",
  },
  typePassword: {
    en: "Enter the password of {email} to confirm.",
    ko: "확인을 위해 {email} 계정의 비밀번호를 입력하세요.",
    ja: "確認のため {email} のパスワードを入力してください。",
    zh: "请输入 {email} 的密码以确认。",
  },
  deleteForGood: { en: "Delete for good", ko: "영구 삭제", ja: "完全に削除する", zh: "永久删除" },
  deleted: {
    en: "Your account is deleted.",
    ko: "계정이 삭제되었습니다.",
    ja: "アカウントを削除しました。",
    zh: "账号已删除。",
  },
} satisfies Messages;
