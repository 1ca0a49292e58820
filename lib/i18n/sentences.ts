/** Leaves out what is empty. Japanese and Chinese put no space after a sentence. */
export function joinSentences(sentences: readonly (string | false | null | undefined)[]): string {
  return sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}
