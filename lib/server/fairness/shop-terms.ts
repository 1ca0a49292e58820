import { defaultContent } from "../../content/index.ts";
import { readConfig } from "../../game/play/config.ts";
import { type ShopTerms, shopTermsOf } from "../../game/publishing/odds/terms.ts";
import type { Transaction } from "../db/transaction.ts";

const CACHED_TERMS = 2000;

/** By content hash, so an entry can never be out of date. Apart from the live config's cache, which it would flush. */
const cache = new Map<string, ShopTerms>();

export async function shopTerms(
  tx: Transaction,
  { version, hash }: { version: number; hash: string },
): Promise<ShopTerms> {
  const cached = cache.get(hash);
  if (cached) return cached;
  const { content } = await tx
    .selectFrom("private.config_versions")
    .select("content")
    .where("version", "=", version)
    .executeTakeFirstOrThrow();
  const terms = shopTermsOf(readConfig(content, defaultContent));
  if (cache.size >= CACHED_TERMS) cache.clear();
  cache.set(hash, terms);
  return terms;
}
