import type { ProblemCode } from "../../game/kernel/problem.ts";
import { PROBLEMS } from "../problems.generated.ts";
import type { Messages } from "../translate.ts";

export const problemMessages = {
  ...PROBLEMS,
  required: { en: "This is needed.", ko: "필수 항목입니다.", ja: "必須です。", zh: "此项必填。" },
  too_small: {
    en: "At least {min}.",
    ko: "{min} 이상이어야 합니다.",
    ja: "{min}以上にしてください。",
    zh: "不得小于 {min}。",
  },
  too_big: {
    en: "At most {max}.",
    ko: "{max} 이하여야 합니다.",
    ja: "{max}以下にしてください。",
    zh: "不得大于 {max}。",
  },
  too_long: {
    en: "At most {max|# character|# characters}.",
    ko: "{max}자 이하여야 합니다.",
    ja: "{max}文字以内にしてください。",
    zh: "最多 {max} 个字符。",
  },
  invalid: {
    en: "This is not a valid value.",
    ko: "올바른 값이 아닙니다.",
    ja: "正しい値ではありません。",
    zh: "该值无效。",
  },
  duplicate_id: {
    en: "{id} appears twice.",
    ko: "{id} 항목이 중복됩니다.",
    ja: "{id}が重複しています。",
    zh: "{id} 重复。",
  },
  removed_id: {
    en: "{id} has been published, so it can be retired but not removed.",
    ko: "{id} 항목은 이미 게시되어 삭제할 수 없고 종료만 할 수 있습니다.",
    ja: "{id}は公開済みのため削除できません。提供終了にしてください。",
    zh: "{id} 已发布，只能下架，不能移除。",
  },
  fixed_field: {
    en: "Players may own this, so the field cannot change once it is published. Retire the entry and add a new one.",
    ko: "플레이어가 보유하고 있을 수 있어 게시한 뒤에는 이 항목을 바꿀 수 없습니다. 종료하고 새로 추가하세요.",
    ja: "プレイヤーが所持している可能性があるため、公開後はこの項目を変更できません。提供終了にして新しく追加してください。",
    zh: "玩家可能已经拥有，发布后不能更改此字段。请将其下架并另行新增。",
  },
  only_grows: {
    en: "Players may be using all {min}, so the number can only grow.",
    ko: "플레이어가 {min}개를 모두 쓰고 있을 수 있어 늘릴 수만 있습니다.",
    ja: "プレイヤーが{min}個すべてを使っている可能性があるため、増やすことしかできません。",
    zh: "玩家可能已用满 {min} 个，因此只能增加。",
  },
  unknown_id: {
    en: "There is no “{id}”.",
    ko: "“{id}” 항목이 없습니다.",
    ja: "「{id}」は存在しません。",
    zh: "“{id}”不存在。",
  },
  retired_id: {
    en: "{id} is retired.",
    ko: "{id} 항목은 종료되었습니다.",
    ja: "{id}は提供終了しています。",
    zh: "{id} 已下架。",
  },
  uncapped_reward: {
    en: "A reward that can be earned again and again needs a daily cap.",
    ko: "반복해서 받을 수 있는 보상에는 일일 한도가 필요합니다.",
    ja: "繰り返し得られる報酬には1日の上限が必要です。",
    zh: "可重复获得的奖励必须设置每日上限。",
  },
  unknown_picture: {
    en: "This picture has not been uploaded here.",
    ko: "이 서버에 올린 적 없는 그림입니다.",
    ja: "この画像はアップロードされていません。",
    zh: "该图片尚未上传到此服务器。",
  },
} satisfies Messages<ProblemCode>;

export const fieldRules = {
  id: {
    en: "Use up to 32 letters, digits and hyphens, starting with a small letter, such as full-moon.",
    ko: "영문 소문자로 시작하는 32자 이내의 영문자, 숫자, 하이픈을 쓰세요. 예: full-moon",
    ja: "小文字で始まる32文字以内の英字、数字、ハイフンにしてください。例：full-moon",
    zh: "请使用以小写字母开头、不超过 32 位的字母、数字和连字符，如 full-moon。",
  },
  percent: {
    en: "Enter a percentage with at most four decimals.",
    ko: "소수점 넷째 자리까지의 백분율을 입력하세요.",
    ja: "小数第4位までの百分率を入力してください。",
    zh: "请输入最多四位小数的百分比。",
  },
  integer: {
    en: "Enter a whole number.",
    ko: "정수를 입력하세요.",
    ja: "整数を入力してください。",
    zh: "请输入整数。",
  },
  time: {
    en: "Enter a date and a time that the clock shows once in this zone.",
    ko: "이 시간대에 한 번만 존재하는 날짜와 시각을 입력하세요.",
    ja: "このタイムゾーンで一度だけ訪れる日時を入力してください。",
    zh: "请输入在该时区只出现一次的日期和时间。",
  },
} satisfies Messages;
