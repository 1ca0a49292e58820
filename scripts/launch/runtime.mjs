// What every entry point does first, in plain JavaScript so that an old Node.js can still say what is wrong.
process.env.NEXT_TELEMETRY_DISABLED ??= "1";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`SNSHero Revolution needs Node.js 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}
