/** The first class lists symbols and letters that are drawn blank; Hangul's fillers are among the ignorable. */
const VISIBLE =
  /(?![\u2800\ufffc\u{1d159}\u{13441}\u{13442}\p{Default_Ignorable_Code_Point}])[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]/u;

/** Whether a reader would see anything. Spaces, invisible characters and marks with nothing to sit on do not count. */
export function isVisible(text: string): boolean {
  return VISIBLE.test(text);
}
