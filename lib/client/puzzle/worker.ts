import { expose } from "comlink";
import { studyPuzzle } from "../../game/puzzle/lines.ts";

expose(studyPuzzle);
