// A server may have no fonts, so the few characters of a link's picture are drawn like the cards: in pixels.

const ROWS = 7;

/** Each row of a character, from the top, as five bits in hex. */
const GLYPHS: Record<string, string> = {
  0: "0e 1b 1b 1b 1b 1b 0e",
  1: "06 0e 06 06 06 06 0f",
  2: "0e 1b 03 06 0c 18 1f",
  3: "1e 03 03 0e 03 03 1e",
  4: "1b 1b 1b 1f 03 03 03",
  5: "1f 18 1e 03 03 1b 0e",
  6: "0e 18 18 1e 1b 1b 0e",
  7: "1f 03 03 06 0c 0c 0c",
  8: "0e 1b 1b 0e 1b 1b 0e",
  9: "0e 1b 1b 0f 03 03 0e",
  "-": "00 00 00 0e 00 00 00",
  "–": "00 00 00 1f 00 00 00",
  "×": "00 11 0a 04 0a 11 00",
  "?": "0e 1b 03 06 04 00 04",
  E: "1f 18 18 1e 18 18 1f",
  H: "1b 1b 1b 1f 1b 1b 1b",
  I: "1f 04 04 04 04 04 1f",
  L: "18 18 18 18 18 18 1f",
  N: "11 19 1d 1f 17 13 11",
  O: "0e 1b 1b 1b 1b 1b 0e",
  R: "1e 1b 1b 1e 1c 1a 1b",
  S: "0f 18 18 0e 03 03 1e",
  T: "1f 04 04 04 04 04 04",
  U: "1b 1b 1b 1b 1b 1b 0e",
  V: "1b 1b 1b 1b 1b 0e 04",
};

/** In pixels of the text's own. */
export function pixelWidth(text: string): number {
  return text.length * 6 - 1;
}

/** An SVG path centred on a point. A character that has no glyph is a space, so no text ever reaches the SVG. */
export function pixelText(text: string, x: number, y: number, scale: number, fill: string): string {
  const dots = [...text].flatMap((character, index) =>
    (GLYPHS[character]?.split(" ") ?? []).flatMap((row, down) =>
      [0, 1, 2, 3, 4]
        .filter((across) => Number.parseInt(row, 16) & (16 >> across))
        .map((across) => `M${index * 6 + across} ${down}h1v1h-1z`),
    ),
  );
  const corner = [x - (pixelWidth(text) * scale) / 2, y - (ROWS * scale) / 2].map(Math.round);
  return `<path transform="translate(${corner}) scale(${scale})" fill="${fill}" d="${dots.join("")}"/>`;
}
