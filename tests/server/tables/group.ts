import type { User } from "../../../scripts/harness/client.ts";
import type { TestHost } from "../../../scripts/harness/in-process.ts";

/** What the catalogue test expects of some tables. One that is listed nowhere must be closed to everyone else. */
export interface TableGroup {
  /** What the Data API shows a player of their own, and the column that says whose a row is. */
  ownRows: Record<string, string>;
  /** Tables with nothing private, which the server reads for anyone. */
  sharedByServer: string[];
  appendOnly: string[];
  /** Puts rows in each table through the API. The owner is also a player, and gets rows of their own. */
  fill(host: TestHost, owner: User): Promise<void>;
}
