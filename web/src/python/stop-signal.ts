/**
 * Lets a page ask a busy worker to stop.
 *
 * A busy worker hears no message, and shared memory needs headers that a plain host does not send.
 * But it can read a blob's address without waiting for its event loop. So the page gives it such an
 * address, and revokes that to say "stop". Nothing goes over the network.
 */

/** Each look takes a millisecond or two from the program. */
const MS_BETWEEN_LOOKS = 50;

export function newStopSignal(): string {
  return URL.createObjectURL(new Blob(["go on"]));
}

export function sendStop(signal: string): void {
  URL.revokeObjectURL(signal);
}

/** The worker's side. */
export class StopListener {
  #signal: string | null = null;
  #nextLook = 0;
  #wasStopped = false;

  /** Each signal can be sent only once, so the page then gives another. */
  listenTo(signal: string): void {
    // Where none can be read, as under a content security policy, that must not be taken for stop.
    if (this.#signal || canRead(signal)) this.#signal = signal;
  }

  beginRequest(): void {
    this.#wasStopped = false;
    this.#nextLook = performance.now() + MS_BETWEEN_LOOKS;
  }

  isStopped(): boolean {
    if (this.#signal && !this.#wasStopped && performance.now() >= this.#nextLook) {
      this.#wasStopped = !canRead(this.#signal);
      this.#nextLook = performance.now() + MS_BETWEEN_LOOKS;
    }
    return this.#wasStopped;
  }
}

function canRead(address: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
