import { writeFile } from "node:fs/promises";
import { connectPglite } from "../../lib/server/embedded/connection.ts";
import { hostOn } from "../../lib/server/embedded/open.ts";
import { readSettings } from "../../lib/server/settings.ts";
import { describeTables, TABLES_FILE } from "./describe-tables.ts";

const host = await hostOn(await connectPglite(), readSettings({}), Date.now);
await writeFile(TABLES_FILE, await describeTables(host.db));
await host.close();
