import type { bestMove } from "../../game/engine/opponent.ts";
import type { Searcher } from "../../game/play/apply-with-search.ts";
import { inWorker } from "./in-worker.ts";

/** A best move, found off the page's thread. */
export const searchInWorker: Searcher = inWorker<typeof bestMove>(
  () => new Worker(new URL("./worker.ts", import.meta.url)),
);
