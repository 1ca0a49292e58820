#!/usr/bin/env node
import "../launch/runtime.mjs";

const { register } = await import("tsx/esm/api");
// A tsconfig.json in the caller's folder belongs to some other project.
register({ tsconfig: false });
await import("./main.ts");
