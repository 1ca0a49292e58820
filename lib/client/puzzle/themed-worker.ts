import { expose } from "comlink";
import { studyThemed } from "../../game/modes/puzzle/themed/study.ts";

expose(studyThemed);
