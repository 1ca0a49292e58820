import type { VersionEntry } from "../../contract/config.ts";
import type { Page } from "../../contract/paging.ts";
import { useAdminQuery } from "./queries.ts";

/** A version that waits is always the newest. */
export function useScheduledVersion(): VersionEntry | undefined {
  const newest = useAdminQuery<Page<VersionEntry>>("/versions?limit=1").data?.items[0];
  return newest?.status === "scheduled" ? newest : undefined;
}
