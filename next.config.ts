import type { NextConfig } from "next";
import manifest from "./package.json" with { type: "json" };
import { keepBattleWhole, shareFrameChunk, shortenHashes, treeShakeNext } from "./scripts/launch/chunks.ts";
import { skipTracing, skipUnusedWork } from "./scripts/launch/lean-build.ts";
import { listUnusedFiles } from "./scripts/offline/unused-files.ts";

/** The content security policy is in proxy.ts. Browsers ignore Strict-Transport-Security over plain HTTP. */
const SECURITY_HEADERS = {
  "Strict-Transport-Security": "max-age=31536000",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(self), microphone=(), geolocation=(), payment=(), usb=()",
};

const config: NextConfig = {
  // These load WebAssembly from their own folders, or hold the connection that the launcher opened.
  // Few servers use OpenTelemetry, so no build spends time on it.
  serverExternalPackages: [
    ...["@electric-sql/pglite", "@supabase/lite", "kysely", "pg"],
    ...Object.keys(manifest.dependencies).filter((name) => /^@opentelemetry\/(?!api$)/.test(name)),
  ],
  // `npm test` runs the type checker, so a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  // `skipTracing` leaves out the game's files, and this leaves out Next's own.
  outputFileTracingExcludes: process.env.BUILD_STAYS_HERE ? { "**": ["**/*"] } : {},
  // A link's picture is drawn from these.
  outputFileTracingIncludes: { "/preview/*": ["./public/cards*.png", "./public/icon.png"] },
  // Otherwise proxy.ts could not tell a request for a page from the router's request for its data.
  skipProxyUrlNormalize: true,
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // A `webpack` function would otherwise turn the build worker off.
    webpackBuildWorker: true,
    // Most pages are static, so loading the code of all of them would only slow a start.
    preloadEntriesOnStart: false,
  },
  webpack(webpackConfig, { isServer, dev }): unknown {
    if (dev) return webpackConfig;
    if (process.env.BUILD_SKIPS_CACHE) {
      webpackConfig.cache = false;
      // No file moves during one build.
      for (const resolver of [webpackConfig.resolve, webpackConfig.resolveLoader]) resolver.unsafeCache = true;
    }
    if (process.env.BUILD_STAYS_HERE) skipTracing(webpackConfig);
    skipUnusedWork(webpackConfig);
    if (isServer) return webpackConfig;
    webpackConfig.plugins.push(listUnusedFiles);
    shareFrameChunk(webpackConfig);
    keepBattleWhole(webpackConfig);
    shortenHashes(webpackConfig);
    treeShakeNext(webpackConfig);
    return webpackConfig;
  },
  // Development uses Turbopack, which wants to be told that the `webpack` function is not meant for it.
  turbopack: {},
  // The game draws no picture through Next's optimizer, so its route stays shut.
  images: { unoptimized: true },
  headers: async () => [
    { source: "/:path*", headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
  ],
  rewrites: async () => ({
    beforeFiles: process.env.NODE_ENV === "development" ? [{ source: "/sw.js", destination: "/sw-remove.js" }] : [],
  }),
};

export default config;
