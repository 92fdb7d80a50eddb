/** Gets Python's files. The worker uses the network nowhere else. */

import type { Downloads } from "./types.js";

export type Bytes = Uint8Array<ArrayBuffer>;

export class Downloader {
  /** What was given, and all that has been fetched whole. */
  readonly downloads: Downloads;
  /** This is the browser's own, since pyodide.ts replaces the global one for a while. */
  readonly #fetch = fetch.bind(globalThis);
  #fetched = 0;

  constructor(
    given: Downloads,
    readonly onProgress: (bytes: number) => void,
  ) {
    this.downloads = { ...given };
  }

  /** A gzipped file is unpacked as it arrives. */
  async read(address: string): Promise<Bytes> {
    let stream = this.downloads[address]?.stream() ?? (await this.#download(address));
    if (address.endsWith(".bin")) stream = stream.pipeThrough(new DecompressionStream("gzip"));
    const contents = await new Response(stream).arrayBuffer().catch(() => {
      throw new Error(`${address} was cut off or is damaged.`);
    });
    return new Uint8Array(contents);
  }

  async #download(address: string): Promise<ReadableStream<Bytes>> {
    const response = await this.#fetch(address).catch(() => {
      throw new Error(`${address} could not be fetched.`);
    });
    if (!response.ok || !response.body) {
      throw new Error(`${address} gave the error ${response.status}.`);
    }
    const chunks: Bytes[] = [];
    const keeper = new TransformStream<Bytes, Bytes>({
      transform: (chunk, onward) => {
        chunks.push(chunk);
        this.#fetched += chunk.length;
        this.onProgress(this.#fetched);
        onward.enqueue(chunk);
      },
      flush: () => {
        this.downloads[address] = new Blob(chunks);
      },
    });
    return response.body.pipeThrough(keeper);
  }
}
