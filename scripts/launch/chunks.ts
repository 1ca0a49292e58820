import type { NextConfig } from "next";

/** The entries that every player page loads. */
const FRAME_ENTRIES = ["app/layout", "app/error", "app/not-found", "app/(game)/layout"];

interface Module {
  type: string;
}

interface ChunkGraph {
  getModuleChunks(module: Module): { name?: string }[];
}

function isInFrame(module: Module, { chunkGraph }: { chunkGraph: ChunkGraph }): boolean {
  const isScript = !module.type.startsWith("css");
  return isScript && chunkGraph.getModuleChunks(module).some(({ name }) => FRAME_ENTRIES.includes(name ?? ""));
}

/**
 * Left alone, webpack copies each small module into every entry that uses it, and a page downloads it up to five
 * times. This puts the whole frame into one file, which also compresses better.
 */
export const shareFrameChunk: NonNullable<NextConfig["webpack"]> = (config, { isServer, dev }) => {
  if (isServer || dev) return config;
  config.optimization.splitChunks.cacheGroups.frame = {
    name: "frame",
    test: isInFrame,
    chunks: "all",
    priority: 50,
    enforce: true,
  };
  return config;
};
