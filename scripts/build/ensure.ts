import { ensureBuild } from "../launch/build.ts";

await ensureBuild();
