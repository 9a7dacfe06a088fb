import fs from 'node:fs';
import { checkLimit, getErrorMessage, LIMITS, TestReceiptError } from '@test-receipt/receipt';
import { DecodeStream } from 'encoding-sniffer';
import { SaxesParser } from 'saxes';

/** How much of one text or attribute the parser may hold. That is more than any reader keeps. */
const MAX_PENDING_TEXT = 2 ** 17;
/** Runners write terminal colours raw or as `&#27;`, and a shell redirect may put a blank line first. */
const HARMLESS =
  /^(disallowed character|malformed character entity|an XML declaration must be at the start of the document)\.$/;

/** The private fields in which saxes gathers the piece that it is reading. It sets no bound on them. */
interface Pending {
  text: string;
  name: string;
  entity: string;
  piTarget: string;
  attribList: unknown[];
}

/** Parses one file as a stream. Every fault in it becomes an error that names the file. */
export class XmlFile extends SaxesParser<{ xmlns: false }> {
  readonly #file: string;
  #isAtEnd = false;

  constructor(file: string) {
    super({ xmlns: false });
    this.#file = file;
    this.on('attribute', () => checkLimit(file, (this as unknown as Pending).attribList.length, LIMITS.xmlAttributes));
    this.on('doctype', (declaration) => {
      if (!declaration.includes('<!ENTITY')) return;
      throw this.createError(
        'declares entities of its own',
        'No test runner does that. Check that it is the right file.',
      );
    });
  }

  async read(): Promise<void> {
    let isBlank = true;
    for await (const text of this.#readChunks()) {
      if (isBlank && /^\s*[^\s<]/.test(text)) {
        throw this.createError('is not XML: it begins with other text', 'Have the runner write its report to a file.');
      }
      isBlank &&= !text.trim();
      this.write(text);
      this.#boundPending();
    }
    if (isBlank) throw this.createError('is empty', 'Check that the runner reached its end.');
    this.#isAtEnd = true;
    this.close();
  }

  override fail(message: string): this {
    if (HARMLESS.test(message)) return this;
    if (this.#isAtEnd)
      throw this.createError(`is cut off at line ${this.line}`, 'Check that the runner reached its end.');
    const fault = `is not well-formed XML at line ${this.line}, column ${this.column}: ${message.slice(0, 200)}`;
    throw this.createError(fault.replace(/\.$/, ''), 'Check that only the runner writes to it, and only one run.');
  }

  createError(fault: string, nextStep: string): TestReceiptError {
    return new TestReceiptError('bad-report', `${this.#file} ${fault}.`, nextStep);
  }

  /** Bounds what saxes holds between chunks, so that a test's output of hundreds of megabytes is never held whole. */
  #boundPending(): void {
    const pending = this as unknown as Pending;
    checkLimit(this.#file, pending.name.length + pending.entity.length + pending.piTarget.length, LIMITS.xmlName);
    if (pending.text.length > 2 * MAX_PENDING_TEXT) pending.text = pending.text.slice(0, MAX_PENDING_TEXT);
  }

  async *#readChunks(): AsyncIterable<string> {
    try {
      checkLimit(this.#file, fs.statSync(this.#file).size, LIMITS.file);
      const decoder = new DecodeStream({ defaultEncoding: 'utf-8' });
      // A pipe has no size, and may have no end.
      const bytes = fs.createReadStream(this.#file, { end: LIMITS.file.max });
      yield* bytes.on('error', (error) => decoder.destroy(error)).pipe(decoder);
      checkLimit(this.#file, bytes.bytesRead, LIMITS.file);
    } catch (cause) {
      if (cause instanceof TestReceiptError) throw cause;
      if ((cause as NodeJS.ErrnoException).code === 'ENOENT') {
        const nextStep = 'Check the path, and that the runner reached its end.';
        throw new TestReceiptError('missing-file', `${this.#file} does not exist.`, nextStep, { cause });
      }
      const message = `${this.#file} cannot be read: ${getErrorMessage(cause)}.`;
      throw new TestReceiptError('unreadable-file', message, 'Check the path and its permissions.', { cause });
    }
  }
}
