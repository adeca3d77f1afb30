/** A line that a time or a bullet heads, as in a timeline. */
const ENTRY =
  /^(?:[-*+] |[[(~]?(?:[A-Z][a-z]{2,8}\.?,? +){0,2}\d{1,4}(?:[:/-]\d\d?|(?:\w\w)? [A-Z][a-z]{2}))/;
const CODE = new RegExp(
  [
    // A prompt, a comment, a tag or a fence.
    /^(?:\$ |>>> |#!|\/\/|\/\*|<[\w/!?]|```|~~~)/,
    /^(?:SELECT|INSERT INTO|UPDATE \w+ SET|DELETE FROM|(?:CREATE|ALTER|DROP) [A-Z]+|FROM|WHERE) /,
    /^(?:sudo|git|kubectl|docker|curl|npm|pip|systemctl|import|def) |^Traceback \(|^File ".+", line \d/,
    // Braces, calls, assignments, options and settings.
    /[{}][,;)]*$|\);$|^(?:at |return |await )?[\w.$]+\(|^(?:[a-z]+ )?[\w.$[\]]+ ?[:+-]?= ?\S|^[a-z]\S* (?:\S+ )?--?[a-z]/,
    /^(?:"[^"]+": |[a-z][\w.-]*:(?: \S+)?$)/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** Whether an indented block is plainly code. People also indent prose and timelines. */
export function isProgram(block: string): boolean {
  const lines = block.split("\n").flatMap((line) => line.trim() || []);
  const code = lines.filter((line) => CODE.test(line)).length;
  return 2 * code >= lines.length && code > lines.filter((line) => ENTRY.test(line)).length * 2;
}
