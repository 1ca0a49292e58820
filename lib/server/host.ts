import { startLogging } from "./log.ts";
import type { Host } from "./services.ts";
import { readSettings, type Settings } from "./settings.ts";
import { connectSupabase } from "./supabase.ts";

// The launcher and each of Next's bundles hold their own copy of this module, and all must share one database.
const shared = globalThis as { snsheroHost?: Promise<Host> };

async function openHost(settings: Settings): Promise<Host> {
  startLogging(settings);
  if (settings.SUPABASE_URL) return connectSupabase(settings);
  const { openEmbedded } = await import("./embedded/open.ts");
  return openEmbedded(settings);
}

/** This process's host, opened on first use. A failed start is tried again on the next call. */
export function currentHost(): Promise<Host> {
  shared.snsheroHost ??= openHost(readSettings(process.env)).catch((error) => {
    shared.snsheroHost = undefined;
    throw error;
  });
  return shared.snsheroHost;
}
