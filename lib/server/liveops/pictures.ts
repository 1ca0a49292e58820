import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, createView } from "@noble/hashes/utils.js";
import { PICTURE_SIZE } from "../../contract/pictures.ts";
import type { Config } from "../../game/kernel/definition.ts";
import { type ConfigProblem, problem } from "../../game/kernel/problem.ts";
import type { Transaction } from "../db/transaction.ts";
import { Problem } from "../http/problem.ts";

const PNG_START = "89504e470d0a1a0a0000000d49484452";
const PNG_END = "49454e44ae426082";

/** A whole PNG, and a small one: a few kilobytes can otherwise describe an image that fills a phone's memory. */
function isCardPicture(png: Uint8Array): boolean {
  if (png.length < 32 || bytesToHex(png.subarray(0, 16)) !== PNG_START || bytesToHex(png.subarray(-8)) !== PNG_END)
    return false;
  return [16, 20].map((offset) => createView(png).getUint32(offset)).every((side) => side >= 1 && side <= PICTURE_SIZE);
}

export async function storePicture(tx: Transaction, png: Uint8Array): Promise<string> {
  if (!isCardPicture(png)) throw new Problem("bad_picture");
  const hash = bytesToHex(sha256(png));
  await tx
    .insertInto("private.pictures")
    .values({ hash, png })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return hash;
}

export async function readPicture(tx: Transaction, hash: string): Promise<Uint8Array | undefined> {
  return (await tx.selectFrom("private.pictures").select("png").where("hash", "=", hash).executeTakeFirst())?.png;
}

export async function missingPictures(tx: Transaction, { cards }: Config): Promise<ConfigProblem[]> {
  const stored = new Set((await tx.selectFrom("private.pictures").select("hash").execute()).map(({ hash }) => hash));
  return cards.flatMap(({ picture }, index) =>
    picture && !stored.has(picture) ? [problem("unknown_picture", ["cards", index, "picture"])] : [],
  );
}
