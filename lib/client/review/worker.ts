import { expose } from "comlink";
import { valuePosition } from "../../game/review/analysis.ts";

expose(valuePosition);
