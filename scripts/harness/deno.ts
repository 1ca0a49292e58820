export const DENO = "node_modules/deno/bin.cjs";

const CONFIG = "supabase/functions/game/deno.json";
/** The function's packages come from `node_modules`, so Deno downloads nothing. */
const ENTRY = ["--node-modules-dir=manual", "supabase/functions/game/index.ts"];

export const EDGE_FUNCTION = [`--config=${CONFIG}`, ...ENTRY];

/** Given the file as its config, Deno would look for the types of `node:` modules in the function's own folder. */
export const EDGE_FUNCTION_TYPES = ["--no-config", `--import-map=${CONFIG}`, ...ENTRY];
