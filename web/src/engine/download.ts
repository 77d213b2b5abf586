/** In the worker: downloads Python and the core, all at once, and counts the bytes. */

const TYPES: Record<string, string> = { wasm: "application/wasm", mjs: "text/javascript" };

export async function fetched(address: string, priority: RequestPriority): Promise<Response> {
  const response = await fetch(address, { priority });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/**
 * A plain file server may neither compress a file nor know its type. So a static site has the large
 * ones gzipped, under a name that no server unpacks by itself.
 */
export async function unpacked(address: string, count: (bytes: number) => void): Promise<Response> {
  const { body } = await fetched(`${address}.gzip`, "high");
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  const type = TYPES[address.split(".").pop() ?? ""] ?? "application/octet-stream";
  return new Response(body?.pipeThrough(new DecompressionStream("gzip")).pipeThrough(counting), {
    headers: { "content-type": type },
  });
}
