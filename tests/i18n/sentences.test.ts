import { expect, test } from "vitest";
import { joinSentences } from "../../lib/i18n/sentences.ts";

test.each([
  [["You won.", false, "", "Well done!"], "You won. Well done!"],
  [["이겼습니다.", undefined, "잘했습니다!"], "이겼습니다. 잘했습니다!"],
  [["勝ちです。", "お見事！", "次へ。"], "勝ちです。お見事！次へ。"],
  [["你赢了。", null, "获得 30 SNS。"], "你赢了。获得 30 SNS。"],
])("%j is joined as its language writes it", (sentences, joined) => {
  expect(joinSentences(sentences)).toBe(joined);
});
