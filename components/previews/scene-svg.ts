// The picture that a chat shows for a link. The board has the middle, which is all that a square crop keeps.
import { PREVIEW_SIZE, type PreviewArt, type PreviewScene } from "@/lib/contract/previews.ts";
import { CELLS, type Owner } from "@/lib/game/engine/board.ts";
import { type Element, SIDES } from "@/lib/game/engine/card.ts";
import { type Position, positionAfter, scoreOf } from "@/lib/game/engine/position.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { ABILITY_ICONS, FACTION_COLORS, RARITY_COLORS } from "../cards/looks.ts";
import marks from "../cards/marks.json" with { type: "json" };
import { pixelText, pixelWidth } from "./pixel-text.ts";

// The theme's colours, which an SVG on its own cannot take from the stylesheet.
const [CANVAS, INK, EMPTY, ASH, WARNING] = ["#fdfcfc", "#201d1d", "#f1eeee", "#9a9898", "#ff9f0a"];
const OWNERS = [
  { border: "#007aff", ground: "#cae2fd", chip: "#0058b8", isRound: true },
  { border: "#ff3b30", ground: "#fdd5d3", chip: "#b8180f", isRound: false },
];

const { width: WIDTH, height: HEIGHT } = PREVIEW_SIZE;
// Multiples of the 64 pixels that a card's art has.
const [SQUARE, SMALL] = [192, 128];
const [GAP, FRAME] = [6, 8];
const BOARD = 3 * SQUARE + 2 * GAP;
const [BOARD_X, BOARD_Y] = [(WIDTH - BOARD) / 2, (HEIGHT - BOARD) / 2];
const HAND = { width: 2 * SMALL + GAP, margin: 18, top: BOARD_Y + BOARD - 3 * SMALL - 2 * GAP };

type DrawArt = (cardId: number, size: number) => string;

function box(x: number, y: number, width: number, height: number, fill: string, more = ""): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`;
}

function placed(x: number, y: number, drawing: string): string {
  return `<g transform="translate(${x} ${y})">${drawing}</g>`;
}

function emblem(faction: Element, x: number, y: number, size: number): string {
  const [shape, highlights] = marks.emblems[faction];
  const paths = `<path d="${shape}" fill="${FACTION_COLORS[faction]}"/><path d="${highlights}" fill="#fff" opacity=".75"/>`;
  return placed(x, y, `<g transform="scale(${size / 16})">${paths}</g>`);
}

/** As on the screens, blue's numbers are round and red's are square. */
function numbers({ stats }: Fighter, owner: Owner, size: number): string {
  const { chip, isRound } = at(OWNERS, owner);
  const [height, scale] = size === SQUARE ? [44, 4] : [31, 3];
  return SIDES.map((side) => {
    const text = String(stats[side]);
    const width = Math.max(height, (pixelWidth(text) + 2) * scale);
    const x = at([(size - width) / 2, size - width, (size - width) / 2, 0], side);
    const y = at([0, (size - height) / 2, size - height, (size - height) / 2], side);
    const shape = box(Math.round(x), Math.round(y), width, height, chip, isRound ? `rx="${height / 2}"` : "");
    return shape + pixelText(text, x + width / 2, y + height / 2, scale, CANVAS);
  }).join("");
}

function cardFace(card: Fighter, owner: Owner, size: number, art: DrawArt): string {
  const { border, ground } = at(OWNERS, owner);
  const [rim, mark] = [size / 32, (size * 5) / 32];
  const icon = card.ability && ABILITY_ICONS[card.ability.type];
  return [
    box(0, 0, size, size, border),
    box(rim, rim, size - 2 * rim, size - 2 * rim, ground),
    art(card.cardId, size),
    `<path d="M0 0h${mark}L0 ${mark}z" fill="${RARITY_COLORS[card.rarity]}"/>`,
    icon && box(size - mark, 0, mark, mark, INK),
    icon &&
      `<path transform="translate(${size - mark} 0) scale(${mark / 10}) translate(1 1)" d="${icon}" fill="${CANVAS}" fill-rule="evenodd"/>`,
    numbers(card, owner, size),
  ].join("");
}

function square({ board, ruleset }: Position<Fighter>, cell: number, art: DrawArt): string {
  const card = board[cell];
  const tile = ruleset?.tiles.find((each) => each.cell === cell)?.element;
  const corner = SQUARE - 36;
  const drawing = card
    ? [
        cardFace(card, card.owner, SQUARE, art),
        tile && box(corner, corner, 36, 36, CANVAS) + emblem(tile, corner + 2, corner + 2, 32),
      ]
    : [box(0, 0, SQUARE, SQUARE, EMPTY), tile ? emblem(tile, 56, 56, 80) : box(90, 90, 12, 12, ASH)];
  const step = SQUARE + GAP;
  return placed(BOARD_X + (cell % 3) * step, BOARD_Y + Math.floor(cell / 3) * step, drawing.join(""));
}

/** A side's score, and then its five cards. One that has been played leaves a faint picture behind. */
function hand({ replay }: PreviewScene, position: Position<Fighter>, owner: Owner, art: DrawArt): string {
  const { chip, isRound } = at(OWNERS, owner);
  const score =
    box(8, 8, SMALL - 16, SMALL - 16, chip, isRound ? `rx="${SMALL / 2}"` : "") +
    pixelText(String(scoreOf(position, owner)), SMALL / 2, SMALL / 2, 8, CANVAS);
  const cards = replay.hands[owner].map((card, index) => {
    if (card && position.hands[owner][index]) return cardFace(card, owner, SMALL, art);
    return `<g opacity=".22">${box(0, 0, SMALL, SMALL, ASH, 'opacity=".4"')}${card ? art(card.cardId, SMALL) : ""}</g>`;
  });
  const left = owner === 0 ? HAND.margin : WIDTH - HAND.margin - HAND.width;
  const step = SMALL + GAP;
  // The hands mirror each other.
  return [score, ...cards]
    .map((slot, index) => placed(left + ((index + owner) % 2) * step, HAND.top + Math.floor(index / 2) * step, slot))
    .join("");
}

function headings({ caption, date }: PreviewScene): string {
  const [left, middle] = [HAND.margin + HAND.width / 2, (BOARD_Y + HAND.top) / 2 - 6];
  const right = WIDTH - left;
  const scale = Math.min(12, Math.floor(HAND.width / pixelWidth(caption || " ")));
  return [
    pixelText("SNSHERO", left, middle - 20, 6, CANVAS),
    pixelText("REVOLUTION", left, middle + 32, 4, ASH),
    pixelText(caption, right, date ? middle - 26 : middle, scale, WARNING),
    pixelText(date ?? "", right, middle + 48, 4, CANVAS),
  ].join("");
}

export function sceneSvg(scene: PreviewScene, arts: Map<number, PreviewArt>): string {
  const position = positionAfter(scene.replay);
  const sheets = [...new Set([...arts.values()].map(({ png }) => png))];
  const art: DrawArt = (cardId, size) => {
    const { png = "", cell = 0, grid = 1 } = arts.get(cardId) ?? {};
    const view = [cell % grid, Math.floor(cell / grid), 1, 1].map((value) => value / grid);
    // A drawn card has a clear margin of its own, and an uploaded picture may not.
    const inset = grid === 1 ? size / 8 : 0;
    const place = `x="${inset}" y="${inset}" width="${size - 2 * inset}" height="${size - 2 * inset}"`;
    return `<svg ${place} viewBox="${view.join(" ")}"><use href="#sheet${sheets.indexOf(png)}"/></svg>`;
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><defs>`,
    ...sheets.map(
      (png, id) => `<image id="sheet${id}" width="1" height="1" image-rendering="optimizeSpeed" href="${png}"/>`,
    ),
    "</defs>",
    box(0, 0, WIDTH, HEIGHT, INK),
    box(BOARD_X - FRAME, BOARD_Y - FRAME, BOARD + 2 * FRAME, BOARD + 2 * FRAME, CANVAS),
    ...CELLS.map((cell) => square(position, cell, art)),
    hand(scene, position, 0, art),
    hand(scene, position, 1, art),
    headings(scene),
    "</svg>",
  ].join("");
}
