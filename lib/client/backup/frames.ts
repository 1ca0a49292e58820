import { hashText } from "../../game/kernel/hash.ts";
import { range } from "../../game/kernel/lists.ts";
import { BackupProblem } from "./problem.ts";

const BACKUP_FORMAT = 1;
const MAX_FRAME_CHARS = 750;
const MAX_FRAMES = 999;
const CHECKSUM_CHARS = 16;

/** X and Z are not among the payload's digits, so a frame has bounds without any punctuation. */
const FRAME = /SNSHERO1X([1-9]\d{0,2})X([1-9]\d{0,2})X([0-9A-F]{16})X([0-9A-V]{1,750})Z/g;
const HEADER = /SNSHERO1X\d+X\d+X([0-9A-F]{16})X/g;
/** How the frames of every format begin. */
const OPENING = /SNSHERO(\d{1,3})X/g;

export interface BackupFrame {
  /** From 1. */
  number: number;
  count: number;
  /** Of the whole payload, so it also says which backup a frame belongs to. */
  checksum: string;
  digits: string;
}

function checksumOf(payload: string): string {
  return hashText(payload).slice(0, CHECKSUM_CHARS).toUpperCase();
}

function writeFrame({ number, count, checksum, digits }: BackupFrame): string {
  return `SNSHERO${[BACKUP_FORMAT, number, count, checksum, digits].join("X")}Z`;
}

/** As few frames as will do, in equal shares, so that the last one is no stub. */
export function cutIntoFrames(payload: string): string[] {
  const checksum = checksumOf(payload);
  const room = MAX_FRAME_CHARS - writeFrame({ number: MAX_FRAMES, count: MAX_FRAMES, checksum, digits: "" }).length;
  const count = Math.ceil(payload.length / room);
  if (count > MAX_FRAMES) throw new BackupProblem("tooLarge");
  const edge = (index: number): number => Math.floor((payload.length * index) / count);
  return range(count).map((index) =>
    writeFrame({ number: index + 1, count, checksum, digits: payload.slice(edge(index), edge(index + 1)) }),
  );
}

/** Only letters and digits count, in either case and either width. */
function bared(text: string): string {
  return text
    .replace(/[^0-9A-Za-z０-９Ａ-Ｚａ-ｚ]+/g, "")
    .normalize("NFKC")
    .toUpperCase();
}

/** How many backups have a frame that begins in a text, whole or not. */
export function countBackups(text: string): number {
  return new Set(Array.from(bared(text).matchAll(HEADER), ([, checksum]) => checksum)).size;
}

/** The whole frames in a text: at least one. */
export function findFrames(text: string): BackupFrame[] {
  const bare = bared(text);
  const frames = [...bare.matchAll(FRAME)]
    .map(([, number, count, checksum = "", digits = ""]) => ({
      number: Number(number),
      count: Number(count),
      checksum,
      digits,
    }))
    .filter(({ number, count }) => number <= count);
  if (frames.length > 0) return frames;
  const formats = [...bare.matchAll(OPENING)].map(([, format]) => Number(format));
  if (formats.some((format) => format > BACKUP_FORMAT)) throw new BackupProblem("tooNew");
  throw new BackupProblem(formats.length > 0 ? "cutShort" : "notBackup");
}

/** The frames of one backup that have arrived. */
export class Pile {
  private readonly digits = new Map<number, string>();

  constructor(
    readonly count: number,
    private readonly checksum: string,
  ) {}

  get size(): number {
    return this.digits.size;
  }

  /** A repeat replaces the earlier copy, so a misread frame is mended on the next round. */
  add({ number, digits }: BackupFrame): void {
    this.digits.set(number, digits);
  }

  payload(): string {
    if (this.size < this.count) throw new BackupProblem("incomplete", { found: this.size, count: this.count });
    const payload = range(this.count)
      .map((index) => this.digits.get(index + 1))
      .join("");
    if (checksumOf(payload) !== this.checksum) throw new BackupProblem("altered");
    return payload;
  }
}

/** Sorts frames into a pile for each backup, so that a stray frame spoils nothing even if it comes first. */
export class FrameSorter {
  private readonly piles = new Map<string, Pile>();

  get backups(): number {
    return this.piles.size;
  }

  /** Returns the pile that took the frame. */
  add(frame: BackupFrame): Pile {
    const id = `${frame.checksum}/${frame.count}`;
    const pile = this.piles.get(id) ?? new Pile(frame.count, frame.checksum);
    this.piles.set(id, pile);
    pile.add(frame);
    return pile;
  }

  fullest(): Pile {
    return [...this.piles.values()].reduce((best, pile) => (pile.size > best.size ? pile : best));
  }
}
