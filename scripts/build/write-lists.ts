import { writeFileSync } from "node:fs";
import { listSource } from "./list-source.ts";
import { LISTS } from "./lists.ts";

for (const list of LISTS) writeFileSync(list.file, await listSource(list));
