/** English is read by ordered tables of rules. A rule gives its answer, or nothing if it does not apply. */

export type Maybe<Answer> = Answer | undefined | false;

/** The answer of the first rule that has one. */
export function firstAnswer<Subject, Setting, Answer>(
  rules: readonly ((subject: Subject, setting: Setting) => Maybe<Answer>)[],
  subject: Subject,
  setting: Setting,
): Answer | undefined {
  for (let at = 0; at < rules.length; at++) {
    const answer = rules[at](subject, setting);
    if (answer) return answer;
  }
  return undefined;
}
