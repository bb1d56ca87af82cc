// What the stacks of `cost` add to the source: a function's instructions at its
// start, and those of each callee where it is called.

import { calleesOf, recurs, weightUnder } from "./calls.js";
import { fitName } from "./cxx-names.js";
import { functionAddress } from "./group-bar.js";
import { hasStacks, instructions, usualFlameColumn } from "./groups.js";
import { groupedBy, sortedBy } from "./lists.js";
import { countText } from "./numbers.js";
import { report, shortName } from "./report.js";
import { calledWord, spelledCalls } from "./source-text.js";
import { headOf, stackTree } from "./stack-tree.js";

/** @import { Note } from "./line-notes.js" */
/** @import { Amount } from "./numbers.js" */
/** @import { SourceFile } from "./report.js" */

// A template may have many functions on one line.
const NOTES_A_LINE = 3;
const NAME_CHARACTERS = 28;

/**
 * Return notes by the lines of FILE.  Stacks do not say which line made a call.
 * So a callee's figure is of all its calls from that function, and is shown only
 * where one line spells its name, and no other callee has that name.
 * @type {(file: SourceFile) => Map<number, Note[]>}
 */
export function costNotes(file) {
  const group = instructions;
  if (!group || !hasStacks(group) || report.isDiff || group.hiddenCount !== "0")
    return new Map();

  const column = usualFlameColumn(group), tree = stackTree(group, column);
  /** @type {{ line: number, amount: Amount, note: Note }[]} */
  const all = [];
  /** @type {(line: number, name: string, sign: string, amount: Amount, words: string) => unknown} */
  const add = (line, name, sign, amount, words) => all.push({ line, amount, note: [
    { text: sign + fitName(shortName(name), NAME_CHARACTERS), kind: "label",
      title: name, href: functionAddress(group, name, column) },
    { text: `${countText(amount)} ${words}` }] });

  for (const nodes of groupedBy(tree.nodes, ({ name }) => name)) {
    const { name } = nodes[0], head = headOf(name);
    if (head?.file !== file)
      continue;
    add(head.line, name, "", weightUnder(nodes).value, "inclusive");
    for (const namesakes of groupedBy(calleesOf(nodes), callee => calledWord(callee.name))) {
      const [callee] = namesakes, lines = spelledCalls(head, callee.name);
      if (namesakes.length === 1 && lines.length === 1 && !recurs(callee))
        add(lines[0], callee.name, "→ ", callee.weight.value, "in all");
    }
  }
  return new Map(groupedBy(sortedBy(all, ({ amount }) => amount, "descending"), ({ line }) => line)
    .map(same => {
      const others = same.splice(NOTES_A_LINE), notes = same.map(({ note }) => note);
      if (others.length > 0)
        notes.push([{ text: `${others.length} more` }]);
      return [same[0].line, notes];
    }));
}
