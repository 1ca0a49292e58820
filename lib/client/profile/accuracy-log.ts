// How well each battle that was assessed on this device was played. It outlasts a guest's replays.
import * as z from "zod/mini";
import { count } from "../../game/kernel/schema.ts";
import { readOptionalJson, writeOptional } from "../storage.ts";

/** About 50 kB. */
export const KEPT_MARKS = 1500;

/** The replay's key, when the battle ended, the moves that the player chose, and how many of them were best. */
const markSchema = z.tuple([z.string(), count, count, count]);
export type Mark = z.infer<typeof markSchema>;

export function accuracyKey(accountId: string | undefined): string {
  return `hero_accuracy_${accountId ?? "guest"}`;
}

/** The oldest first, without any that no battle could have given. */
export function readMarks(accountId: string | undefined): Mark[] {
  const marks = z.array(markSchema).safeParse(readOptionalJson("localStorage", accuracyKey(accountId))).data ?? [];
  return marks.filter(([, at, judged, best]) => new Date(at).getTime() === at && judged > 0 && best <= judged);
}

/** A battle has one mark, so a new one replaces it. */
export function withMark(marks: readonly Mark[], mark: Mark): Mark[] {
  return [...marks.filter(([key]) => key !== mark[0]), mark].sort((a, b) => a[1] - b[1]).slice(-KEPT_MARKS);
}

export function keepMark(accountId: string | undefined, mark: Mark): void {
  writeOptional("localStorage", accuracyKey(accountId), JSON.stringify(withMark(readMarks(accountId), mark)));
}
