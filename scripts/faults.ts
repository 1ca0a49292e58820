// Plays commands on the production build while its parts are killed, then checks that none was lost or applied twice.
import { parseArgs } from "node:util";
import { range } from "../lib/game/kernel/lists.ts";
import { audit } from "./faults/audit.ts";
import { Courier } from "./faults/courier.ts";
import { type Gambler, newGambler, playSome } from "./faults/gambler.ts";
import { embeddedSetUp, type Fault, pooledSetUp, type SetUp } from "./faults/set-ups.ts";
import { deskOf } from "./harness/staff.ts";
import { ensureBuild } from "./launch/build.ts";

const PLAYERS = 20;
const [MIN_COMMANDS, MAX_COMMANDS] = [400, 100_000];
const SET_UPS = { pooled: pooledSetUp, embedded: embeddedSetUp };
const USAGE = `Usage: npm run faults -- [pooled] [embedded] [--commands ${MIN_COMMANDS} to ${MAX_COMMANDS}]`;

function readArguments(): { names: (keyof typeof SET_UPS)[]; commands: number } {
  try {
    const options = { commands: { type: "string", default: "10000" } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const names = positionals.length > 0 ? positionals : Object.keys(SET_UPS);
    const commands = Number(values.commands);
    const inRange = Number.isInteger(commands) && commands >= MIN_COMMANDS && commands <= MAX_COMMANDS;
    if (inRange && names.every((name) => Object.hasOwn(SET_UPS, name)))
      return { names: names as (keyof typeof SET_UPS)[], commands };
  } catch (error) {
    console.error((error as Error).message);
  }
  console.error(USAGE);
  process.exit(2);
}

/** The fault strikes halfway through the round, with every player at work. */
async function playRound(gamblers: Gambler[], courier: Courier, commands: number, fault: Fault): Promise<void> {
  let left = commands;
  let struck: Promise<unknown> | undefined;
  const take = (): boolean => {
    if (left <= commands / 2 && !struck) {
      console.log(`  ${fault.name}, with ${courier.inFlight} requests under way`);
      struck = fault.strike();
    }
    return left-- > 0;
  };
  await Promise.all(gamblers.map((gambler) => playSome(gambler, courier, take)));
  await struck;
}

async function trial(setUp: SetUp, commands: number): Promise<boolean> {
  const owner = await setUp.client.owner();
  const gamblers: Gambler[] = [];
  for (const _ of range(PLAYERS)) gamblers.push(await newGambler(setUp.client, deskOf(owner)));

  const courier = new Courier(setUp.urls);
  const sentBy = (round: number): number => Math.floor((commands * round) / setUp.faults.length);
  for (const [round, fault] of setUp.faults.entries())
    await playRound(gamblers, courier, sentBy(round + 1) - sentBy(round), fault);

  console.log("  Crashing everything once more, and reading what is left");
  await setUp.crashAll();
  const { found, violations } = await audit(gamblers, owner);
  const all = [...courier.violations, ...violations];
  console.log(JSON.stringify({ commands, ...courier.counts, ...found, violations: all.length }));
  for (const violation of all.slice(0, 20)) console.error(violation);
  return all.length === 0;
}

const { names, commands } = readArguments();
// Leaving through `exit` stops the servers.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));
await ensureBuild();
let passed = true;
for (const name of names) {
  console.log(`\n=== ${name} ===`);
  const setUp = await SET_UPS[name]();
  passed = (await trial(setUp, commands)) && passed;
  await setUp.stop();
}
console.log(passed ? "\nEvery acknowledged command is there once, and every balance equals its ledger." : "\nFailed.");
process.exit(passed ? 0 : 1);
