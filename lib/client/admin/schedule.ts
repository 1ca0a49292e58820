import type { VersionEntry } from "../../contract/config.ts";
import { useAdminQuery } from "./queries.ts";

/** A version that waits is always the newest. */
export function useScheduledVersion(): VersionEntry | undefined {
  const newest = useAdminQuery("GET /admin/versions", { query: { limit: 1 } }).data?.items[0];
  return newest?.status === "scheduled" ? newest : undefined;
}
