import fs from 'node:fs';
import { messageOf, TestReceiptError } from '@test-receipt/receipt';
import { DecodeStream } from 'encoding-sniffer';
import { SaxesParser } from 'saxes';

/** No text in a file of this size is longer than a string can be. */
const MAX_FILE_MIB = 500;
/** Runners write terminal colours raw or as `&#27;`, and a shell redirect may put a blank line first. */
const HARMLESS =
  /^(disallowed character|malformed character entity|an XML declaration must be at the start of the document)\.$/;

/** Parses one file as a stream. Every fault in it becomes an error that names the file. */
export class XmlFile extends SaxesParser<{ xmlns: false }> {
  readonly #file: string;
  #isAtEnd = false;

  constructor(file: string) {
    super({ xmlns: false });
    this.#file = file;
    this.on('doctype', (declaration) => {
      if (!declaration.includes('<!ENTITY')) return;
      throw this.refusal('declares entities of its own', 'No test runner does that. Check that it is the right file.');
    });
  }

  async read(): Promise<void> {
    let isBlank = true;
    for await (const text of this.#texts()) {
      if (isBlank && /^\s*[^\s<]/.test(text)) {
        throw this.refusal('is not XML: it begins with other text', 'Have the runner write its report to a file.');
      }
      isBlank &&= !text.trim();
      this.write(text);
    }
    if (isBlank) throw this.refusal('is empty', 'Check that the runner reached its end.');
    this.#isAtEnd = true;
    this.close();
  }

  override fail(message: string): this {
    if (HARMLESS.test(message)) return this;
    if (this.#isAtEnd) throw this.refusal(`is cut off at line ${this.line}`, 'Check that the runner reached its end.');
    const fault = `is not well-formed XML at line ${this.line}, column ${this.column}: ${message.slice(0, 200)}`;
    throw this.refusal(fault.replace(/\.$/, ''), 'Check that only the runner writes to it, and only one run.');
  }

  refusal(fault: string, nextStep: string): TestReceiptError {
    return new TestReceiptError('bad-report', `${this.#file} ${fault}.`, nextStep);
  }

  overLimit(limit: string): TestReceiptError {
    const nextStep = 'Check that it is the right file, or split the run into shards.';
    return new TestReceiptError('too-large', `${this.#file} is over the limit of ${limit}.`, nextStep);
  }

  async *#texts(): AsyncIterable<string> {
    try {
      if (fs.statSync(this.#file).size > MAX_FILE_MIB * 2 ** 20) throw this.overLimit(`${MAX_FILE_MIB} MiB`);
      const decoder = new DecodeStream({ defaultEncoding: 'utf-8' });
      yield* fs
        .createReadStream(this.#file)
        .on('error', (error) => decoder.destroy(error))
        .pipe(decoder);
    } catch (cause) {
      if (cause instanceof TestReceiptError) throw cause;
      if ((cause as NodeJS.ErrnoException).code === 'ENOENT') {
        const nextStep = 'Check the path, and that the runner reached its end.';
        throw new TestReceiptError('missing-file', `${this.#file} does not exist.`, nextStep, { cause });
      }
      const message = `${this.#file} cannot be read: ${messageOf(cause)}.`;
      throw new TestReceiptError('unreadable-file', message, 'Check the path and its permissions.', { cause });
    }
  }
}
