// The parts of Node's streams through which solutions read their input.

type Listener = (value?: unknown) => void;

export class Buffer extends Uint8Array {
  static alloc = (size: number): Buffer => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  static encode = (text: string): Buffer => new Buffer(new TextEncoder().encode(text));

  static concat(parts: Uint8Array[]): Buffer {
    return new Buffer(parts.flatMap((part) => [...part]));
  }

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

// `Buffer.from` takes text too, which `Uint8Array.from` would read as numbers.
Object.assign(Buffer, {
  from: (source: string | ArrayLike<number>) =>
    typeof source === "string" ? Buffer.encode(source) : new Buffer(source),
});

class Emitter {
  #listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (value) => {
      this.off(event, first);
      listener(value);
    };
    return this.on(event, first);
  }

  off(event: string, listener: Listener): this {
    this.#listeners.set(event, this.#listeners.get(event)?.filter((it) => it !== listener) ?? []);
    return this;
  }

  emit(event: string, value?: unknown): void {
    for (const listener of this.#listeners.get(event) ?? []) listener(value);
  }
}

export class StandardInput extends Emitter {
  readonly fd = 0;
  #isText = false;
  #isRead = false;

  constructor(private readonly text: string) {
    super();
  }

  setEncoding(): this {
    this.#isText = true;
    return this;
  }

  resume = (): this => this;
  pause = (): this => this;

  read(): string | Buffer | null {
    if (this.#isRead) return null;
    this.#isRead = true;
    return this.#whole();
  }

  /** Hands the input to those who listen by now. */
  flow(): void {
    this.emit("readable");
    this.emit("data", this.#whole());
    this.emit("end");
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string | Buffer> {
    yield await Promise.resolve(this.#whole());
  }

  #whole(): string | Buffer {
    return this.#isText ? this.text : Buffer.encode(this.text);
  }
}

/** What `readline.createInterface` gives. */
export class LineReader extends Emitter {
  readonly #lines: string[];
  #question?: (line: string) => void;
  #isClosed = false;

  constructor(
    text: string,
    private readonly output?: { write(text: string): unknown },
  ) {
    super();
    this.#lines = text.split("\n");
    if (this.#lines.at(-1) === "") this.#lines.pop();
  }

  question(prompt: string, answer?: (line: string) => void): Promise<string> {
    this.output?.write(prompt);
    return new Promise((resolve) => (this.#question = answer ?? resolve));
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  /** As in Node, lines that have arrived together are all handed over, even after `close`. */
  flow(): void {
    for (const line of this.#lines) {
      const question = this.#question;
      this.#question = undefined;
      if (question) question(line);
      else this.emit("line", line);
    }
    this.close();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* await Promise.resolve(this.#lines.splice(0));
  }
}
