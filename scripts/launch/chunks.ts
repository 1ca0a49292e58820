import { writeFileSync } from "node:fs";
import { resolve } from "node:path";

/** The entries that every player page loads. */
const FRAME_ENTRIES = ["app/layout", "app/error", "app/not-found", "app/(game)/layout"];
/** What stands between Battle start and the first move. */
const BATTLE_CHUNKS = ["app/(game)/battle/page", "rules", "battle-rules"];
/** Lists their files, relative to `.next`. */
export const BATTLE_FILES = ".next/battle-files.json";

// Next bundles webpack without its types. These are the parts that are used here.
interface WebpackConfig {
  output: { hashDigestLength: number };
  module: { rules: object[] };
  plugins: ((compiler: Compiler) => void)[];
  optimization: {
    usedExports: string;
    splitChunks: { chunks(chunk: Chunk): boolean; cacheGroups: Record<string, object> };
  };
}

interface Compilation {
  namedChunkGroups: Map<string, { getFiles(): string[] }>;
}

interface Compiler {
  hooks: { afterEmit: { tap(name: string, run: (compilation: Compilation) => void): void } };
}

interface Chunk {
  name?: string;
}

interface Module {
  type: string;
}

interface ChunkGraph {
  getModuleChunks(module: Module): Chunk[];
}

function oneFile(name: string, priority: number, chunkNames: string[]): object {
  function test(module: Module, { chunkGraph }: { chunkGraph: ChunkGraph }): boolean {
    const isScript = !module.type.startsWith("css");
    return isScript && chunkGraph.getModuleChunks(module).some((chunk) => chunkNames.includes(chunk.name ?? ""));
  }
  return { name, test, chunks: "all", priority, enforce: true };
}

/**
 * Left alone, webpack copies each small module into every entry that uses it, and a page downloads it up to five
 * times. This puts the whole frame into one file, which also compresses better, and the lobby's parts into another.
 */
export function shareFrameChunk(config: WebpackConfig): void {
  // Workers load these files too. Webpack would guard a module's imports with the ids of the workers that use them,
  // and a build from its cache can keep an id that has since changed, which breaks that worker.
  config.optimization.usedExports = "global";
  Object.assign(config.optimization.splitChunks.cacheGroups, {
    frame: oneFile("frame", 50, FRAME_ENTRIES),
    lobby: oneFile("lobby", 45, ["lobby-parts"]),
  });
}

/** Every page loads the names of all lazy files, and their hashes do not compress. */
export function shortenHashes(config: WebpackConfig): void {
  config.output.hashDigestLength = 8;
}

/** Webpack would cut these into a dozen files to share them with other pages, and a browser fetches six at a time. */
export function keepBattleWhole({ optimization: { splitChunks }, plugins }: WebpackConfig): void {
  const maySplit = splitChunks.chunks;
  splitChunks.chunks = (chunk): boolean => maySplit(chunk) && !BATTLE_CHUNKS.includes(chunk.name ?? "");
  plugins.push(({ hooks }) =>
    hooks.afterEmit.tap("listBattleFiles", ({ namedChunkGroups }) => {
      const files = BATTLE_CHUNKS.flatMap((name) => {
        const group = namedChunkGroups.get(name);
        if (!group) throw new Error(`No chunk is named ${name}.`);
        return group.getFiles();
      });
      writeFileSync(BATTLE_FILES, JSON.stringify([...new Set(files)]));
    }),
  );
}

/**
 * Next gives browsers its router as CommonJS, from which webpack can drop nothing, and ships the same code as ES modules
 * too. An alias would not do, because the server finds Next's client components by the paths of the CommonJS files.
 */
export function treeShakeNext(config: WebpackConfig): void {
  config.module.rules.push({
    test: /node_modules[\\/]next[\\/]dist[\\/](client|shared|lib)[\\/].*\.js$/,
    issuerLayer: "app-pages-browser",
    enforce: "pre",
    loader: resolve("scripts/launch/next-esm-loader.mjs"),
  });
}
