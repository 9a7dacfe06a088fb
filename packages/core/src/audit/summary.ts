import { groupBy } from '@test-receipt/receipt';
import { type Finding, type RuleName, RULES, type Verdict } from '@test-receipt/verify';

/** `run`: a run was red or did not finish, which CI shows in any case. `tests`: what a green CI would have let through. */
export type RuleSubject = 'run' | 'tests';

/** Besides the rules that can be neither accepted nor lowered. */
const OF_THE_RUN = new Set<RuleName>(['zero-collected', 'base-incomplete', 'exit-unknown', 'newly-flaky']);
const LEVELS = ['hold', 'review'] as const;

export interface RuleCount {
  rule: RuleName;
  level: (typeof LEVELS)[number];
  about: RuleSubject;
  commits: number;
  findings: number;
}

export interface AuditSummary extends Record<Verdict['verdict'], number> {
  /** The commits that have a cause in place of a verdict. */
  notJudged: number;
  /** The commits with a hold or review about each subject. One commit may count for both. */
  raised: Record<RuleSubject, number>;
  /** Holds first, and within a level the most frequent. Notes are left out. */
  rules: RuleCount[];
}

export function summarize(commits: { verdict?: Verdict['verdict']; findings: Finding[] }[]): AuditSummary {
  const found = commits.flatMap(({ findings }, commit) => findings.map(({ rule, level }) => ({ rule, level, commit })));
  const countCommits = (findings: typeof found): number => new Set(findings.map(({ commit }) => commit)).size;
  const countVerdicts = (wanted?: Verdict['verdict']): number =>
    commits.filter(({ verdict }) => verdict === wanted).length;
  const countRaised = (about: RuleSubject): number =>
    countCommits(found.filter(({ rule, level }) => level !== 'note' && findSubject(rule) === about));

  const rules = LEVELS.flatMap((level) => {
    const byRule = groupBy(
      found.filter((each) => each.level === level),
      ({ rule }) => rule,
    );
    return [...byRule]
      .map(([rule, all]) => ({
        rule,
        level,
        about: findSubject(rule),
        commits: countCommits(all),
        findings: all.length,
      }))
      .sort((a, b) => b.commits - a.commits);
  });
  return {
    clear: countVerdicts('clear'),
    review: countVerdicts('review'),
    hold: countVerdicts('hold'),
    notJudged: countVerdicts(undefined),
    raised: { tests: countRaised('tests'), run: countRaised('run') },
    rules,
  };
}

function findSubject(rule: RuleName): RuleSubject {
  return RULES[rule].fixed || OF_THE_RUN.has(rule) ? 'run' : 'tests';
}
