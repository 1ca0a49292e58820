/** What each key types, by its place: `KeyboardEvent.code`. */
export type KeyboardLayout = Record<string, string>;

/** The digit row is left out: every layout prints its digits on those keys, even one that needs Shift to type them. */
export const QWERTY: KeyboardLayout = {
  ...Object.fromEntries([..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [`Key${letter.toUpperCase()}`, letter])),
  BracketLeft: "[",
  BracketRight: "]",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
};

/** Any one of these gives an AZERTY keyboard away, so that its hints all change at once. */
const AZERTY_SIGNS: KeyboardLayout = { KeyQ: "a", KeyW: "z", KeyA: "q", KeyZ: "w", Semicolon: "m" };
const AZERTY: KeyboardLayout = { ...QWERTY, ...AZERTY_SIGNS, KeyM: ",", Comma: ";" };

/** Korean, Russian and other keyboards print Latin letters too, and hints keep to those. */
function isPrinted(code: string, typed: string): boolean {
  return code in QWERTY && /^[!-~\p{Script=Latin}]$/u.test(typed);
}

/** The place that hints name by what this key typed. It is the key's own, unless `layout` is wrong about it. */
export function hintedPlace(layout: KeyboardLayout, code: string, typed: string): string {
  if (/^\d$/.test(typed) && code.startsWith("Digit")) return `Digit${typed}`;
  if (layout[code] === typed || !isPrinted(code, typed)) return code;
  return Object.keys(layout).find((place) => layout[place] === typed) ?? code;
}

/** Two places change names, so that no two hints ever name one key. */
export function learn(layout: KeyboardLayout, code: string, typed: string): KeyboardLayout {
  const believed = layout[code];
  if (!believed || believed === typed || !isPrinted(code, typed)) return layout;
  if (believed === QWERTY[code] && AZERTY_SIGNS[code] === typed && layout.KeyS === "s") return AZERTY;
  return { ...layout, [hintedPlace(layout, code, typed)]: believed, [code]: typed };
}

/** From a browser that tells the whole layout. */
export function layoutOf(told: Iterable<[code: string, typed: string]>): KeyboardLayout {
  return { ...QWERTY, ...Object.fromEntries([...told].filter(([code, typed]) => isPrinted(code, typed))) };
}

const ARROWS: KeyboardLayout = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };

export function keyName(layout: KeyboardLayout, code: string): string {
  return (
    layout[code]?.replace(/[a-z]/, (letter) => letter.toUpperCase()) ??
    ARROWS[code] ??
    code
      .replace(/^Digit/, "")
      .replace(/^Numpad/, "N")
      .replace(/(?<=Shift)(Left|Right)$/, "")
  );
}

/** A hint of “1” means the number pad's too, which is where an AZERTY typist looks for it. */
export function onDigitRow(code: string): string {
  return code.replace(/^Numpad(?=\d)/, "Digit");
}
