import { expose } from "comlink";
import { challengeReply } from "../../game/systems/challenge/challenge.ts";

expose(challengeReply);
