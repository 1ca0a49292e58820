import { expose } from "comlink";
import { studyPuzzle } from "../../game/modes/puzzle/lines.ts";

expose(studyPuzzle);
