import type { Labels } from "../label.ts";
import { coachName } from "./name.ts";

export const coachLabels = {
  coach: coachName,
  "coach.open": { en: "Drills are open", ko: "복습 문제 공개", ja: "復習問題を公開", zh: "开放错题复习" },
  "coach.intervalDays": {
    en: "Days until a drill comes back",
    ko: "복습 문제가 다시 나올 때까지의 일수",
    ja: "復習問題が再び出るまでの日数",
    zh: "错题再次出现的间隔天数",
    hint: {
      en: "One wait for each right answer in a row. One more right answer solves the drill, and a wrong one goes back to the first wait.",
      ko: "연속 정답마다 간격이 하나씩 적용됩니다. 그 뒤 한 번 더 맞히면 완료되고, 틀리면 첫 간격으로 돌아갑니다.",
      ja: "連続正解ごとに1つの間隔を使います。さらに1回正解すると完了し、間違えると最初の間隔に戻ります。",
      zh: "每连续答对一次使用一个间隔。之后再答对一次即完成，答错则回到第一个间隔。",
    },
  },
  "coach.maxDrills": {
    en: "Most drills that a player holds",
    ko: "플레이어당 최대 복습 문제 수",
    ja: "1人が持てる復習問題の上限",
    zh: "每位玩家的错题上限",
  },
} satisfies Labels;
