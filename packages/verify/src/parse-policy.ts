import {
  checkGlobLimits,
  checkJsonLimits,
  checkLimit,
  LIMITS,
  parsePolicyJson,
  TestReceiptError,
} from '@test-receipt/receipt';
import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { acceptedSchema, POLICY_KEYS, policySchema } from './policy-schema.ts';
import type { AcceptedFinding, Policy } from './policy.ts';

/** `source` names where the text came from, for the message. */
export function parsePolicy(text: string, source: string): Policy {
  checkLimit(source, Buffer.byteLength(text), LIMITS.policy);
  const json = parseBoundedJson(text, source);
  if (Array.isArray(json))
    throw new TestReceiptError('bad-policy', `${source} holds a list.`, 'A policy is one object: {…}.');
  const parsed = v.safeParse(policySchema, json, { abortEarly: true });
  if (!parsed.success) {
    const [fault, nextStep] = explain(parsed.issues[0]);
    throw new TestReceiptError('bad-policy', `${source}: ${fault}.`, nextStep);
  }
  for (const key of ['junit', 'protect', 'ignore'] as const) {
    checkGlobLimits(parsed.output[key] ?? [], `"${key}" in ${source}`);
  }
  return parsed.output;
}

function explain(issue: v.BaseIssue<unknown>): [fault: string, nextStep: string] {
  const keys = (issue.path ?? []).map(({ key }) => String(key));
  const [place, last] = [keys.join('.') || 'the policy', keys.at(-1) ?? ''];
  const isRule = keys[0] === 'rules' && keys.length === 2;
  if (issue.expected === 'never') {
    const nearest = closest(last.toLowerCase(), POLICY_KEYS[keys.length > 1 ? keys[0]! : '']!);
    return [`there is no ${isRule ? 'rule' : 'key'} "${last}"`, `Did you mean "${nearest}"?`];
  }
  if (isRule && issue.expected === '"hold"') return [`the rule "${last}" cannot be lowered`, 'Take it out of "rules".'];
  if (place === 'command' || place === 'build')
    return [`"${place}" is no list of words`, 'Write it as ["npm", "test"].'];
  if (issue.input === undefined) return [`${place} is missing`, 'Add it.'];
  if (issue.type === 'min_length') return [`${place} is empty`, 'Fill it in, or take it out.'];
  return [`${place} is ${issue.received}`, `Expected: ${issue.expected}.`];
}

export function parseAccepted(text: string, source: string): AcceptedFinding[] {
  const parsed = v.safeParse(acceptedSchema, parseBoundedJson(text, source), { abortEarly: true });
  if (parsed.success) return parsed.output.accepted;
  const place = v.getDotPath(parsed.issues[0]) ?? 'its content';
  const nextStep =
    place === 'version' ? 'If a later release wrote it, upgrade test-receipt.' : 'Mend it, or restore it from git.';
  throw new TestReceiptError(
    'bad-policy',
    `${source} is no list of accepted findings: ${place} is not valid.`,
    nextStep,
  );
}

function parseBoundedJson(text: string, source: string): unknown {
  checkJsonLimits(text, source);
  return parsePolicyJson(text, source);
}
