import { expose } from "comlink";
import { valuePosition } from "../../game/systems/review/analysis.ts";

expose(valuePosition);
