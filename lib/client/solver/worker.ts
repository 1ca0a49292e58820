import { expose } from "comlink";
import { bestMove } from "../../game/engine/opponent.ts";

expose(bestMove);
