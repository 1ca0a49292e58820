// Writes the samples of the current format: `npx tsx tests/support/freeze-save.ts`. Never redo a released format's.
import { mkdirSync, writeFileSync } from "node:fs";
import { writeBackup } from "../../lib/client/backup/format.ts";
import { entriesOf } from "../../lib/client/guest/save.ts";
import { STATE_FORMAT } from "../../lib/game/play/player.ts";
import { NOW } from "./game.ts";
import { playDays } from "./saves.ts";

const folder = `tests/fixtures/format-${STATE_FORMAT}`;
const state = await playDays(30);
const frames = writeBackup({ state, savedAt: NOW });
mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/save.json`, `${JSON.stringify(entriesOf(state, NOW), null, 2)}\n`);
writeFileSync(`${folder}/backup.txt`, `${frames.join("\n")}\n`);
console.log(`${folder}: ${JSON.stringify(state).length} characters of state in ${frames.length} frames.`);
