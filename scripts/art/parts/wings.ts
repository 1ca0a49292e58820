// Wings. The origin is the shoulder, and each spreads up and to the right.
import type { Material } from "../paint/materials.ts";
import type { Painter } from "../paint/painter.ts";

const FLIGHT_FEATHERS = [
  "2,-2,2 5,2,2.6 6,7,.7",
  "4,-4,2 9,0,2.6 13,5,.7",
  "6,-7,2 13,-3,2.7 19,1,.7",
  "7,-10,2 16,-7,2.7 23,-5,.7",
  "8,-12,2 18,-12,2.7 26,-12,.7",
  "9,-15,2 19,-17,2.6 27,-20,.7",
  "9,-16,2 17,-21,2.3 24,-27,.6",
];

export function featherWing(p: Painter, feathers: Material, coverts: Material = feathers): void {
  for (const feather of FLIGHT_FEATHERS) p.soft.curve(feathers, feather);
  p.line(`${feathers}.dark`, "12,-16 21,-20 | 13,-14 22,-15 | 12,-10 20,-9 | 10,-6 17,-4 | 8,-3 12,1");
  p.soft.poly(coverts, "-2,0 1,-10 7,-18 15,-21 13,-16 16,-14 12,-12 14,-8 10,-7 10,-3 6,-3 4,2");
}

export function batWing(p: Painter, bones: Material, membrane: Material): void {
  p.poly(membrane, "0,0 3,-12 10,-22 20,-21 28,-13 23,-13 22,-8 25,-1 20,-4 16,-1 16,6 12,2 8,2 4,7");
  p.on(membrane).poly(`${membrane}.dark`, "10,-21 25,-1 21,-3 13,-12 16,6 12,2 8,-14");
  p.soft.curve(bones, "10,-21,.7 18,-13,.6 24,-2,.4");
  p.soft.curve(bones, "10,-21,.7 14,-9,.6 15.5,5,.4");
  p.soft.curve(bones, "10,-22,1.3 20,-20.5,1 28,-13,.4");
  p.soft.curve(bones, "0,0,2.2 3,-12,1.7 10,-22,1.5");
  p.soft.poly("bone", "8,-23 9,-27 12,-23");
}

export function fairyWing(p: Painter, film: Material, spots: Material): void {
  p.blob(film, "0,1 9,2 15,9 12,15 5,10");
  p.blob(film, "0,0 5,-11 15,-18 21,-16 19,-7 10,-1");
  p.on(film).oval(spots, 15, -12, 3.5, 3);
  p.on(film).oval(spots, 11, 9, 2, 2.5);
  p.line(`${film}.light`, "2,-2 11,-9 | 3,3 8,7");
}
