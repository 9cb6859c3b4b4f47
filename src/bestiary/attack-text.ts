import { type Attack, type AttackKind, eachAttack, type Routine } from '../core/attack';
import type { EditionName } from '../core/creature';
import { memoByText } from '../core/memo';
import { excerpt } from '../core/quoting';
import { type Action, readActions } from './actions';
import { kindOf } from './attack-columns';
import type { Column } from './columns';
import { EDITION_OF_ACTIONS, habitsOf } from './edition';
import { readMultiattack } from './multiattack';
import { type LineReading, readAttackLine, UNNAMED } from './notation/attack-line';
import type { Found, Row } from './row';
import { textIn } from './text';

export type Words = Omit<Found, 'cell'>;

export const MAX_ROUTINES = 40;

const actionsIn = memoByText(readActions);

const lineReader = (usual: AttackKind | undefined, listsChoices: boolean) =>
  memoByText((text): LineReading => {
    const reading = readAttackLine(text, usual, listsChoices);
    const named = (attack: Attack) => ({
      ...attack,
      name: textIn(attack.name).toLowerCase() || UNNAMED,
    });
    return { ...reading, routines: eachAttack(reading.routines, named) };
  });
const lineReaders = new Map<string, ReturnType<typeof lineReader>>();

/** Many creatures have the very same attack line. */
function lineIn(text: string, usual: AttackKind | undefined, listsChoices: boolean): LineReading {
  const key = `${usual} ${listsChoices}`;
  const read = lineReaders.get(key) ?? lineReader(usual, listsChoices);
  lineReaders.set(key, read);
  return read(text);
}

export const actionsOf = (routines: readonly Routine[]): Action[] =>
  routines
    .flat()
    .slice(0, MAX_ROUTINES)
    .map((attack) => ({ name: attack.name, attacks: [attack] }));

export function withMultiattack(
  row: Row,
  column: Column,
  text: string,
  actions: readonly Action[],
): Routine[] {
  const { routines, isGuess } = readMultiattack(text, actions);
  const count = routines[0]?.length ?? 1;
  if (routines.length === 0 || isGuess || (count === 1 && /^[^.]*attacks/.test(text))) {
    row.note(
      'assumed',
      column,
      `Multiattack ${text ? excerpt(text.trim()) : 'has no details, and'} was taken as ${count === 1 ? 'one attack' : `${count} attacks`}`,
    );
  }
  return routines;
}

export function readActionText(row: Row, { column, text }: Words): Routine[] {
  const { actions, multiattack, doubts } = actionsIn(text);
  // Shorthand that puts the damage before the bonus.
  if (actions.length === 0 && !/attack( roll)?:/i.test(text))
    return readLineText(row, { column, text }, EDITION_OF_ACTIONS);
  for (const doubt of doubts) row.note('assumed', column, doubt);
  const singles = actions.flatMap(({ attacks }) => attacks.map((attack): Routine => [attack]));
  if (multiattack === null || singles.length === 0) return singles;
  return [...withMultiattack(row, column, multiattack, actions), ...singles];
}

export function readLineText(row: Row, { column, text }: Words, edition: EditionName): Routine[] {
  // The dice in a breath weapon or a spell are no attack.
  if (
    /saving throw|\b(the|its)\b.*\b(the|its)\b/i.test(text.slice(0, 600)) &&
    !/\d (melee|ranged)|[+-]\d+ \(\d/.test(text)
  )
    return [];
  const [stated = '', multiattack] = /multi-?attack\b[.:\s]+([^.;\n]{0,300})/i.exec(text) ?? [];
  // A 5e creature attacks once, unless Multiattack or a count says otherwise.
  const listsChoices =
    habitsOf(edition).attacksOnce && !/(^|[,;] )\d ?x? [a-z]| x\d [+-]/i.test(text);
  const { routines, unread, harmless } = lineIn(
    text.replace(stated, ''),
    kindOf(column),
    listsChoices,
  );
  row.passOver(column, [...unread.filter((each) => /\d/.test(each)), ...harmless]);
  if (multiattack === undefined || routines.length === 0) return routines;
  return [...withMultiattack(row, column, multiattack, actionsOf(routines)), ...routines];
}
