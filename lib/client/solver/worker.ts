import { expose } from "comlink";
import { bestMove } from "../../game/battle/opponent.ts";

expose(bestMove);
