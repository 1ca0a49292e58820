// Patterns that cover a surface. Each gives, for a pixel of the map, how many tones lighter or darker it is.

export type Texture = (x: number, y: number) => number;

/** From 0 up to 1, and the same for the same point. */
export function hash(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 374_761_393) ^ Math.imul(y + 77, 668_265_263), 1_274_126_177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2_246_822_519) >>> 8) / 2 ** 24;
}

function blend(from: number, to: number, part: number): number {
  return from + (to - from) * part * part * (3 - 2 * part);
}

/** Rises and falls smoothly between 0 and 1, about once in `size` pixels. */
export function noise(x: number, y: number, size: number): number {
  const column = Math.floor(x / size);
  const row = Math.floor(y / size);
  const upper = blend(hash(column, row), hash(column + 1, row), x / size - column);
  const lower = blend(hash(column, row + 1), hash(column + 1, row + 1), x / size - column);
  return blend(upper, lower, y / size - row);
}

/** A small motif of darker (-) and lighter (+) pixels, somewhere in a share of the squares of a grid. */
function strewn(motif: string[], spacing: number, share: number): Texture {
  const room = spacing - Math.max(...motif.map((row) => row.length), motif.length);
  return (x, y) => {
    const [column, row] = [Math.floor(x / spacing), Math.floor(y / spacing)];
    if (hash(column + spacing, row) > share) return 0;
    const line = motif[(y % spacing) - Math.floor(hash(row, column) * room)];
    const symbol = line?.[(x % spacing) - Math.floor(hash(column, row + 9) * room)];
    return symbol === "-" ? -1 : Number(symbol === "+");
  };
}

/** Blotches with a dithered edge. */
function patches(size: number, shift: number): Texture {
  return (x, y) => (noise(x, y * 1.7, size) + ((x + y) % 2) * 0.04 > 0.72 ? shift : 0);
}

function layered(...textures: Texture[]): Texture {
  return (x, y) => textures.reduce((total, texture) => total + texture(x, y), 0);
}

function blocks(width: number, height: number, stagger: number): Texture {
  return (x, y) => {
    const row = Math.floor(y / height);
    const across = x + (row % 2) * stagger;
    if (y % height === height - 1 || across % width === width - 1) return -1;
    return Number(y % height === 0 || (across % width === 0 && hash(Math.floor(across / width), row) > 0.4));
  };
}

/** Uneven stones, cracked apart and lit from above. */
function stones(width: number, height: number): Texture {
  return (x, y) => {
    let [nearest, second, above] = [9, 9, false];
    for (let around = 0; around < 9; around++) {
      const column = Math.floor(x / width) + (around % 3) - 1;
      const row = Math.floor(y / height) + Math.floor(around / 3) - 1;
      const down = row + hash(row, column) - y / height;
      const distance = Math.sqrt((column + hash(column, row) - x / width) ** 2 + down ** 2);
      second = Math.min(second, Math.max(nearest, distance));
      if (distance < nearest) [nearest, above] = [distance, down > 0.15];
    }
    return second - nearest < 0.09 ? -1 : Number(above && second - nearest < 0.26);
  };
}

const pebbles = strewn([".++.", "+..-", ".--."], 19, 0.4);

export const TEXTURES = {
  grass: layered(strewn(["-...-", "-.-.-", ".---."], 17, 0.5), strewn(["+.+", "+.+"], 13, 0.3), patches(52, 1)),
  sand: layered(strewn([".----...", "-....--."], 23, 0.5), strewn(["-"], 9, 0.3)),
  dirt: layered(pebbles, strewn(["--"], 11, 0.35)),
  snow: layered(strewn(["..----...", "--....---"], 27, 0.4), strewn([".+.", "+++", ".+."], 15, 0.3), patches(44, 1)),
  cracked: (x, y) => Math.min(stones(34, 24)(x, y), 0) + pebbles(x, y),
  cobbles: stones(13, 10),
  crags: stones(12, 22),
  boulders: stones(26, 18),
  flagstones: blocks(24, 24, 0),
  bricks: blocks(16, 8, 8),
  carpet: (x, y) => -Number(Math.abs((x % 12) - 6) + Math.abs((y % 12) - 6) === 4),
  ripples: layered(strewn([".+++....", "+...+++."], 21, 0.6), patches(40, -1)),
  ice: layered(strewn(["....+..+", "...+..+.", "..+..+..", ".+..+...", "+......."], 25, 0.6), patches(36, -1)),
  lava: (x, y) => 1 - Math.floor(Math.abs(noise(x, y * 1.6, 26) - 0.5) * 9.5) + Number(hash(x, y) > 0.995),
  clouds: (x, y) => Math.max(Math.floor((noise(x, y * 2.4, 60) + noise(x, y * 1.5, 13) * 0.2) * 7) - 4, 0),
  stars: layered(patches(70, 1), (x, y) => (hash(x, y) > 0.996 ? 4 : 0)),
} satisfies Record<string, Texture>;
