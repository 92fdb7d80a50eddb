/** Unpacks what Python's `zlib.compress` packed. */
export function inflate(packed: ArrayBufferView): Response {
  const stream = new Blob([packed as BufferSource]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("deflate")));
}
