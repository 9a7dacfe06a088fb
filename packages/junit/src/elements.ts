/** The part of a JUnit XML file that is kept, before any dialect gives it a meaning. */
export interface XmlReport {
  file: string;
  /** `<testsuites>` and `<testsuite>` alike, in the order in which they open, so the root comes first. */
  suites: SuiteElement[];
}

export interface SuiteElement {
  parent: SuiteElement | undefined;
  /** The suite's name. Empty for `<testsuites>`, whose name is that of the tool. */
  name: string;
  attributes: Record<string, string>;
  cases: CaseElement[];
  /** Failures and errors that stand in the suite itself. */
  errors: ResultElement[];
  /** How many failures and errors its header claims. */
  claimed: number;
  /** How many elements in it, at any depth, record a failure or a failed attempt. */
  found: number;
  properties?: OwnProperties;
}

export interface CaseElement {
  name: string;
  classname: string;
  file: string | undefined;
  line: number | undefined;
  durationMs: number | undefined;
  /** The `status` attribute, in lower case. */
  status: string | undefined;
  /** The first `<failure>` or `<error>`. */
  failure: ResultElement | undefined;
  skip: ResultElement | undefined;
  /** How many `<flakyFailure>`, `<rerunError>` and the like it has. */
  retries: number;
  properties?: OwnProperties;
}

export interface ResultElement {
  type: string;
  message: string;
  text: string;
}

/** What `writeReport` says in properties because JUnit XML has no other place for it. */
export type OwnProperties = Partial<Record<'writer' | 'status' | 'reason' | 'attempts' | 'error', string>>;

export const OWN_PREFIX = 'test-receipt.';

/** A suite and those around it, the root first. */
export function listEnclosing(suite: SuiteElement): SuiteElement[] {
  return suite.parent ? [...listEnclosing(suite.parent), suite] : [suite];
}

/** Message and text, with no repeat of the one at the start of the other. */
export function formatResult({ type, message, text }: ResultElement): string {
  const [head, body] = [message.trim(), text.trim()];
  const whole = takeFirstLine(body).includes(head) || body.startsWith(head) ? body : `${head}\n${body}`;
  // pytest spells out the escape character, and XML has no reference to it. With it back, colours can be taken out.
  return (whole.trim() || type).replace(/(?:&#27;|&#x1b;|#x1B)(?=\[)/gi, '\x1b');
}

export function takeFirstLine(text: string): string {
  return text.split('\n', 1)[0] ?? '';
}

/** The whole number in an attribute, if it holds one. */
export function parseCount(attribute: string | undefined): number | undefined {
  const number = attribute ? Number(attribute) : NaN;
  return Number.isSafeInteger(number) && number >= 0 ? number : undefined;
}
