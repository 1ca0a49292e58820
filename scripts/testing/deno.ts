export const DENO = "node_modules/deno/bin.cjs";

/** The function's packages come from `node_modules`, so Deno downloads nothing. */
export const EDGE_FUNCTION = [
  "--config=supabase/functions/game/deno.json",
  "--node-modules-dir=manual",
  "supabase/functions/game/index.ts",
];
