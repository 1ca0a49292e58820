import type { Messages } from "../translate.ts";

export const gameChangeMessages = {
  signedOutHere: {
    en: "You have signed out.",
    ko: "로그아웃했습니다.",
    ja: "ログアウトしました。",
    zh: "你已退出登录。",
  },
  signedOut: {
    en: "You were signed out in another tab.",
    ko: "다른 탭에서 로그아웃했습니다.",
    ja: "別のタブでログアウトしました。",
    zh: "你已在另一个标签页退出登录。",
  },
  sessionEnded: {
    en: "Your sign-in has ended. That happens when the password is changed or the account is deleted.",
    ko: "로그인이 종료되었습니다. 비밀번호가 바뀌거나 계정이 삭제되면 로그인이 종료됩니다.",
    ja: "ログインが終了しました。パスワードの変更やアカウントの削除があると終了します。",
    zh: "登录已失效。更改密码或删除账号后会出现这种情况。",
  },
  signedIn: {
    en: "You were signed in from another tab. Your guest game stays in this browser.",
    ko: "다른 탭에서 로그인했습니다. 게스트 게임은 이 브라우저에 그대로 남습니다.",
    ja: "別のタブでログインしました。ゲストのゲームはこのブラウザに残ります。",
    zh: "你已在另一个标签页登录。游客进度仍保留在此浏览器中。",
  },
  otherAccount: {
    en: "Another tab signed in to a different account.",
    ko: "다른 탭에서 다른 계정으로 로그인했습니다.",
    ja: "別のタブで、ほかのアカウントにログインしました。",
    zh: "另一个标签页登录了其他账号。",
  },
  saveReplaced: {
    en: "The guest's save was restored from a backup or erased outside this tab.",
    ko: "이 탭 밖에서 게스트 저장 데이터가 백업으로 복원되었거나 지워졌습니다.",
    ja: "このタブの外で、ゲストのセーブがバックアップから復元されたか、消去されました。",
    zh: "游客存档已在此标签页之外从备份恢复或被清除。",
  },
  guestShown: {
    en: "This tab now shows the guest game that is saved in this browser.",
    ko: "이제 이 탭에는 이 브라우저에 저장된 게스트 게임이 표시됩니다.",
    ja: "このタブには、このブラウザに保存されたゲストのゲームが表示されます。",
    zh: "此标签页现在显示的是保存在此浏览器中的游客进度。",
  },
  accountShown: {
    en: "This tab now shows the game of {email}.",
    ko: "이제 이 탭에는 {email} 계정의 게임이 표시됩니다.",
    ja: "このタブには、{email}のゲームが表示されます。",
    zh: "此标签页现在显示的是 {email} 的进度。",
  },
  playGuest: { en: "Continue as a guest", ko: "게스트로 계속", ja: "ゲストで続ける", zh: "以游客身份继续" },
  playAccount: {
    en: "Continue with this account",
    ko: "이 계정으로 계속",
    ja: "このアカウントで続ける",
    zh: "使用此账号继续",
  },
  signInAgain: { en: "Sign in again", ko: "다시 로그인", ja: "もう一度ログイン", zh: "重新登录" },
  switchAccount: { en: "Change account", ko: "계정 바꾸기", ja: "アカウントを切り替える", zh: "切换账号" },
} satisfies Messages;
