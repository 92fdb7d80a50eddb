import { unzlibSync } from "fflate";

/** Unpacks what Python's `zlib.compress` packed. */
export function inflate(packed: ArrayBufferView): Response {
  // Safari has no `DecompressionStream` before 16.4.
  if (typeof DecompressionStream === "undefined") {
    return new Response(
      unzlibSync(new Uint8Array(packed.buffer, packed.byteOffset, packed.byteLength)),
    );
  }
  const stream = new Blob([packed as BufferSource]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("deflate")));
}
