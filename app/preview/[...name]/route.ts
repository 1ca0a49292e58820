import { artSource } from "@/components/cards/looks.ts";
import { sceneSvg } from "@/components/previews/scene-svg.ts";
import { currentHost } from "@/lib/server/host.ts";
import { previewPictures } from "@/lib/server/previews/pictures.ts";

let answer: ReturnType<typeof previewPictures> | undefined;

export async function GET(request: Request, { params }: { params: Promise<{ name: string[] }> }): Promise<Response> {
  const host = await currentHost();
  answer ??= previewPictures(host, { drawnArt: (cardId) => artSource(cardId, undefined), svgOf: sceneSvg });
  return answer((await params).name.join("/"), request.headers);
}
