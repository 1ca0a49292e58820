import type { NextConfig } from "next";

const config: NextConfig = {
  // These load WebAssembly or native code from their own folders, or hold the connection that the launcher opened.
  serverExternalPackages: ["@electric-sql/pglite", "@supabase/lite", "fs-native-extensions", "kysely", "pg"],
  // `npm test` runs the type checker, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  experimental: { agentUpgrade: false },
};

export default config;
