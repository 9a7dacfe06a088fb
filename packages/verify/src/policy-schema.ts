import * as v from 'valibot';
import type { AcceptedFinding, Policy } from './policy.ts';
import { RULE_NAMES, RULES } from './rule-table.ts';

const word = v.pipe(v.string(), v.minLength(1));
const words = v.array(word);
const command = v.pipe(v.array(v.string()), v.minLength(1));

const requirement = v.strictObject({
  id: word,
  text: v.optional(v.string()),
  tests: v.optional(word),
  asserts: v.optional(word),
});

const createLevelSchema = (fixed: boolean | undefined): v.GenericSchema =>
  v.optional(v.picklist(fixed ? ['hold'] : ['hold', 'review', 'note', 'off']));

const policy = v.strictObject({
  $schema: v.optional(v.string()),
  command: v.optional(command),
  build: v.optional(command),
  junit: v.optional(words),
  publicKeys: v.optional(words),
  protect: v.optional(words),
  ignore: v.optional(words),
  acceptance: v.optional(v.picklist(['anyone', 'approved'])),
  rules: v.optional(
    v.strictObject(Object.fromEntries(RULE_NAMES.map((rule) => [rule, createLevelSchema(RULES[rule].fixed)]))),
  ),
  requirements: v.optional(v.array(requirement)),
});

export const policySchema: v.GenericSchema<Policy> = policy;

/** The keys that the policy allows, by the key that holds them. */
export const POLICY_KEYS: Record<string, string[]> = {
  '': Object.keys(policy.entries),
  rules: RULE_NAMES,
  requirements: Object.keys(requirement.entries),
};

const acceptedFinding = v.looseObject({
  id: word,
  rule: v.optional(word),
  message: v.optional(v.string()),
  file: v.optional(word),
  reason: word,
  date: v.optional(word),
});

export const acceptedSchema: v.GenericSchema<{ version: 1; accepted: AcceptedFinding[] }> = v.looseObject({
  version: v.literal(1),
  accepted: v.array(acceptedFinding),
});
