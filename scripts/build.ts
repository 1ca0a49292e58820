import { build } from "./launch/build.ts";

build();
