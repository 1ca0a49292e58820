import * as z from "zod/mini";
import { type Entries, entriesSchema } from "../guest/journal.ts";
import { Refused } from "../refused.ts";
import { parseJson } from "../storage.ts";
import { fromColumns, MAX_VALUES, toColumns } from "./columns.ts";
import { compress, decompress, MAX_SAVE_CHARS } from "./compression.ts";
import { cutIntoFrames, FrameSorter, findFrames, type Pile } from "./frames.ts";
import { BackupProblem } from "./problem.ts";
import { inspect, type SavedGame, savedGame } from "./saved-game.ts";

/** The characters of a text, or the bytes of a file. */
export const MAX_INPUT = 2_000_000;

const documentSchema = z.object({ savedAt: z.unknown(), state: z.unknown() });
const rawFileSchema = z.object({ snsheroRawSave: z.literal(1), keys: entriesSchema });

function orProblem(game: SavedGame | Refused): SavedGame {
  if (!(game instanceof Refused)) return game;
  throw new BackupProblem(game.code === "save_too_new" ? "tooNew" : "unplayable", game.params);
}

/** The frames of a backup. The file and the text are the same frames, one to a line. */
export function writeBackup(game: SavedGame): string[] {
  const packed = toColumns(JSON.parse(JSON.stringify(game)));
  // A backup past the reader's limits should fail now, and not on the day that it is needed.
  fromColumns(packed);
  return cutIntoFrames(compress(JSON.stringify(packed)));
}

/** For a save that cannot be read. Once it is mended, or the game has caught up with it, it restores like a backup. */
export function writeRawFile(keys: Entries): string {
  return JSON.stringify({ snsheroRawSave: 1, keys }, null, 2);
}

export function readPile(pile: Pile): SavedGame {
  const document = documentSchema.safeParse(fromColumns(parseJson(decompress(pile.payload())))).data;
  if (!document) throw new BackupProblem("altered");
  return orProblem(savedGame(() => document.state, document.savedAt));
}

function readRawFile(text: string): SavedGame {
  if (text.length > MAX_SAVE_CHARS || text.split(",").length > MAX_VALUES) throw new BackupProblem("tooLarge");
  const json = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  const file = rawFileSchema.safeParse(parseJson(json)).data;
  if (!file) throw new BackupProblem("altered");
  return orProblem(inspect(file.keys));
}

/** Throws `BackupProblem` and nothing else. */
export function readBackup(text: string): SavedGame {
  if (text.length > MAX_INPUT) throw new BackupProblem("tooLarge");
  if (text.includes('"snsheroRawSave"')) return readRawFile(text);
  const sorter = new FrameSorter();
  for (const frame of findFrames(text)) sorter.add(frame);
  if (sorter.backups > 1) throw new BackupProblem("mixed");
  return readPile(sorter.fullest());
}

export async function readBackupFile(file: Blob): Promise<SavedGame> {
  if (file.size > MAX_INPUT) throw new BackupProblem("tooLarge");
  const text = await file.text().catch(() => {
    throw new BackupProblem("unreadableFile");
  });
  return readBackup(text);
}
