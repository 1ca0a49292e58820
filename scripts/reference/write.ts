import { writeFileSync } from "node:fs";
import { REFERENCE_PAGES } from "./pages.ts";

for (const [file, page] of Object.entries(REFERENCE_PAGES)) writeFileSync(file, await page());
