/** A material is three colours (shadow, base, light) and the way it takes the light. */
const MATERIALS = {
  ink: [0x0e0c14, 0x201d26, 0x4a4458, "matte"],
  white: [0x8791b8, 0xeef1f8, 0xffffff, "matte"],
  bone: [0x8d7560, 0xe8dab8, 0xfffdf0, "matte"],
  skin: [0xb8665a, 0xf7c49c, 0xffecd2, "matte"],
  tan: [0x7c3f33, 0xcf8d5c, 0xf7c995, "matte"],
  wood: [0x4d2a20, 0x9a6034, 0xd9a460, "matte"],
  leather: [0x2c1618, 0x633a26, 0xa06c42, "matte"],
  gold: [0x9c5012, 0xf2b626, 0xfff7b8, "metal"],
  copper: [0x64290f, 0xd07a24, 0xffd58c, "metal"],
  steel: [0x4a5578, 0xadbbd0, 0xffffff, "metal"],
  iron: [0x232a40, 0x586680, 0xaebdd2, "metal"],
  night: [0x14111f, 0x37324e, 0x756f96, "matte"],
  stone: [0x47424f, 0x918b88, 0xd9d3c4, "matte"],
  sand: [0x805428, 0xd6ab62, 0xfcebb0, "matte"],
  sea: [0x144a9c, 0x14a0e6, 0xa0ecff, "matte"],
  navy: [0x151c4d, 0x27509e, 0x62a0e6, "matte"],
  ice: [0x4486c4, 0xa6e4f7, 0xffffff, "matte"],
  teal: [0x0d5266, 0x17b3b8, 0x9cf5de, "matte"],
  cobalt: [0x15326b, 0x1783cc, 0x9adeff, "metal"],
  red: [0x7d1528, 0xe23d35, 0xff9f70, "matte"],
  rose: [0x6e0f3c, 0xdb2150, 0xff8d8d, "matte"],
  blood: [0x380b1c, 0x8c1c28, 0xd4524a, "matte"],
  orange: [0xa02f18, 0xf57a1e, 0xffd070, "matte"],
  pink: [0xa83c78, 0xf78fb5, 0xffe4ec, "matte"],
  violet: [0x421c80, 0x9150e0, 0xdcb0ff, "matte"],
  lilac: [0x6252ad, 0xb7a4f7, 0xf5efff, "matte"],
  plum: [0x200f38, 0x552a7d, 0x9c66c4, "matte"],
  leaf: [0x115c40, 0x2bb556, 0xaaf080, "matte"],
  lime: [0x3d7020, 0x8fcc2c, 0xe9fa90, "matte"],
  moss: [0x2b421e, 0x668c28, 0xb7cf62, "matte"],
  forest: [0x0c2c2c, 0x1c6b44, 0x5cb570, "matte"],
  rot: [0x46565c, 0x94ad88, 0xdceac0, "matte"],
  blond: [0xb8742a, 0xf7d662, 0xfffad0, "matte"],
  fire: [0xd42618, 0xff921c, 0xfff6a0, "glow"],
  spark: [0xe08a08, 0xffe040, 0xffffff, "glow"],
  plasma: [0x0e8ed0, 0x48e6f7, 0xf2ffff, "glow"],
  hex: [0x7024cc, 0xc874ff, 0xfce8ff, "glow"],
  venom: [0x1c9c44, 0x8af55c, 0xf6ffd6, "glow"],
} as const;

export type Material = keyof typeof MATERIALS;
export type Finish = (typeof MATERIALS)[Material][3];
export type Variant = "dark" | "light" | "scales" | "fur" | "rough";
/** What a recipe paints with: "gold", "gold.dark", "leaf.scales". */
export type Paint = Material | `${Material}.${Variant}`;

/** The steps of every material's ramp. */
export const TONE = { outline: 0, deep: 1, shade: 2, base: 3, light: 4, shine: 5 } as const;

const OUTLINE_COLOUR = 0x16121c;

export function parsePaint(paint: Paint): { material: Material; variant: Variant | undefined } {
  const [material, variant] = paint.split(".") as [Material, Variant?];
  return { material, variant };
}

export function finishOf(material: Material): Finish {
  return MATERIALS[material][3];
}

function mix(from: number, to: number, amount: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The 0xRRGGBB colour of one step of a material's ramp. */
export function colourOf(material: Material, tone: number): number {
  const [shadow, base, light, finish] = MATERIALS[material];
  const outline = mix(shadow, OUTLINE_COLOUR, finish === "glow" ? 0.35 : 0.74);
  return [outline, shadow, mix(shadow, base, 0.52), base, mix(base, light, 0.52), light][tone] ?? base;
}
