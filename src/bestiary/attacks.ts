import { parseNumber, parseYesNo } from '../cells/figures';
import { type Attack, type AttackKind, eachAttack, makeDamage, type Routine } from '../core/attack';
import type { Creature, EditionName } from '../core/creature';
import { ABILITY_DAMAGE } from '../core/damage-notation';
import { makeDice } from '../core/dice/notation';
import { excerpt } from '../core/quoting';
import { isHandToHand, ROCK, withKnownRange } from '../core/weapons';
import { listed } from '../core/words';
import { hasActions } from './actions';
import { readSpreadAttack } from './attack-columns';
import {
  actionsOf,
  MAX_ROUTINES,
  readActionText,
  readLineText,
  type Words,
  withMultiattack,
} from './attack-text';
import type { Column } from './columns';
import { habitsOf } from './edition';
import { MAX_ROUTINE_ATTACKS, UNNAMED } from './notation/attack-line';
import type { Row } from './row';
import { textIn } from './text';

const isSameWeapon = (a: Attack, b: Attack): boolean => a.name === b.name && a.kind === b.kind;
const isSameRoll = (a: Attack, b: Attack | undefined): boolean =>
  a === b ||
  (b !== undefined &&
    isSameWeapon(a, b) &&
    a.bonus === b.bonus &&
    makeDice(a.damage[0]) === makeDice(b.damage[0]));
const keyOf = (attack: Attack): string =>
  `${attack.name} ${attack.kind} ${makeDamage(attack.damage)}`;

const spoken = ({ name }: Attack): string => (name === UNNAMED ? 'the attack' : name);

/** Cells of attack text, the full attack first. Actions that are spread over columns are joined. */
function textsOf(row: Row): Words[] {
  const actions = row.all('actions');
  return [
    ...row.all('fullAttack'),
    ...(actions[0] ? [{ column: actions[0].column, text: row.passages(actions) }] : []),
  ];
}

/** An Attacks or Multiattack column repeats the first attack, unless a routine is spelled out. */
function withCount(row: Row, routines: Routine[], leads: readonly Attack[]): Routine[] {
  const found = row.first('attackCount');
  const [first] = routines;
  if (!found || !first) return routines;
  const count = parseNumber(found.text);
  if (count === null || !Number.isInteger(count) || count < 0 || count > MAX_ROUTINE_ATTACKS) {
    if (parseYesNo(found.text) === false || first.length > 1) return routines;

    return [
      ...withMultiattack(row, found.column, found.text.slice(0, 600), actionsOf(routines)),
      ...routines,
    ];
  }
  if (count <= 1 || count === first.length) return routines;
  if (first.length > 1) {
    row.note(
      'assumed',
      found.column,
      `${count} differs from the ${first.length} attacks listed, which are used`,
    );
    return routines;
  }
  const lead = leads[0] ?? first[0];
  if (routines.some(([other]) => other.kind === lead.kind && !other.name.endsWith(lead.name)))
    row.note('assumed', found.column, `all ${count} are taken to be with ${spoken(lead)}`);
  return [[lead, ...Array<Attack>(count - 1).fill(lead)], ...routines];
}

/** A figure with a column of its own wins over the same figure in a line of text. */
function overruled(
  row: Row,
  column: Column,
  routines: Routine[],
  known: Attack,
  given: Attack,
): Routine[] {
  const bonus = given.bonus ?? known.bonus;
  const range = given.range ?? known.range;
  const [{ handfuls, bonus: flat }] = given.damage;
  const [term, ...extra] = known.damage;
  if (
    bonus === known.bonus &&
    range === known.range &&
    makeDice(term) === makeDice(given.damage[0])
  )
    return routines;
  if (bonus !== known.bonus || known.range !== null || range === null) {
    row.note(
      'assumed',
      column,
      `the attack line differs for ${known.name}, so the separate columns are used`,
    );
  }
  const rise = (bonus ?? 0) - (known.bonus ?? 0);
  return eachAttack(routines, (attack) =>
    keyOf(attack) === keyOf(known)
      ? {
          ...attack,
          range,
          bonus: bonus === null ? null : (attack.bonus ?? 0) + rise,
          damage: [{ ...term, handfuls, bonus: flat }, ...extra],
        }
      : attack,
  );
}

/** Attacks without names are told apart as "attack", "attack 2" and so on. */
function numbered(routines: Routine[]): Routine[] {
  if (!routines.some((routine) => routine.some(({ name }) => name === UNNAMED))) return routines;
  const keys: string[] = [];
  return eachAttack(routines, (attack) => {
    if (attack.name !== UNNAMED) return attack;
    const key = keyOf(attack);
    if (!keys.includes(key)) keys.push(key);
    const place = keys.filter((each) => each.includes(attack.kind)).indexOf(key);
    return place === 0 ? attack : { ...attack, name: `${UNNAMED} ${place + 1}` };
  });
}

/** Drops a routine that repeats another, and a single attack that another routine has as it is. */
function distinct(routines: readonly Routine[]): Routine[] {
  const kept: Routine[] = [];
  for (const routine of routines.slice(0, MAX_ROUTINES * 3)) {
    const covers = (other: Routine) =>
      routine.length === 1
        ? other.some((attack) => isSameRoll(attack, routine[0]))
        : other.length === routine.length &&
          other.every((attack, i) => isSameRoll(attack, routine[i]));
    if (!kept.some(covers)) kept.push(routine);
  }
  return kept.slice(0, MAX_ROUTINES);
}

/** Makes a dragon's single attacks a full one: its bite, then claws, wings and tail at a penalty. */
function naturalRoutine([primary, ...others]: readonly Routine[], penalty: number): Routine[] {
  const secondary = others.flat().flatMap((attack) => {
    const count = /^(claw|wing)$/.test(attack.name)
      ? 2
      : /^(bite|tail( slap)?)$/.test(attack.name)
        ? 1
        : 0;
    return Array<Attack>(count).fill({
      ...attack,
      bonus: attack.bonus === null ? null : attack.bonus + penalty,
    });
  });
  const apart = others.filter(([attack]) => !secondary.some((each) => isSameWeapon(each, attack)));
  return primary ? [[...primary, ...secondary], ...apart] : [];
}

/** With the SRD's range where none is stated. A giant's is among its special attacks, if anywhere. */
function withRange(row: Row, attack: Attack, edition: EditionName): Attack {
  const known = withKnownRange(attack, habitsOf(edition).ranges);
  if (known.kind === 'melee' && known.reach === null && isHandToHand(known.name))
    return known.range === null ? known : { ...known, reach: known.range, range: null };
  if (known.kind === 'melee' || known.range !== null || !ROCK.test(attack.name)) return known;
  const stated = /rock throwing \((\d+) ?ft/i.exec(row.text('specialAttacks'))?.[1];
  if (stated) return { ...known, range: Number(stated) };
  const usual = habitsOf(edition).rock;
  row.note('assumed', 'Range', `the usual ${usual.range} ft. is taken for ${attack.name}`);
  return { ...known, ...usual };
}

function gather(row: Row, edition: EditionName): { routines: Routine[]; leads: Attack[] } {
  const texts = textsOf(row);
  let routines: Routine[] = [];
  const leads: Attack[] = [];
  const addText = (found: Words) => {
    const isActions =
      hasActions(found.text) && !/(melee|ranged)( touch)? \(-?\d+[d )/,]/.test(found.text);
    const read = isActions ? readActionText(row, found) : readLineText(row, found, edition);
    routines.push(...read);
    // 5e lists single attacks after Multiattack, and the first of them is the default.
    for (const routine of read) if (routine.length === 1 || !isActions) leads.push(...routine);
  };
  texts.forEach(addText);
  const hasText = routines.length > 0;
  const chosen: Attack[] = [];
  for (const slot of row.layout.slots) {
    const spread = readSpreadAttack(row, slot, hasText, edition);
    if (!spread) continue;
    if ('text' in spread) {
      if (texts.some(({ text }) => text === spread.text)) continue;
      texts.push(spread);
      addText(spread);
      continue;
    }
    for (const routine of spread.routines) {
      const [given] = routine;
      // The name's own cell has been cleaned of markup, unlike a quoted name in the line.
      const isGiven = ({ name, kind }: Attack) =>
        kind === given.kind && (given.name === UNNAMED || given.name === textIn(name));
      const known =
        hasText && (leads.find((attack) => isSameWeapon(attack, given)) ?? leads.find(isGiven));
      if (known) routines = overruled(row, spread.column, routines, known, given);
      else routines.push(routine);
      chosen.push(known || given);
    }
  }
  const [first] = texts;
  if (routines.length === 0) {
    // An unquoted comma in a CSV file moves the rest of its row along.
    const index = row.cells.findIndex(
      (cell, i) =>
        typeof cell === 'string' &&
        !/^(Notes|Powers)$/.test(row.layout.headers[i] ?? '') &&
        hasActions(cell),
    );
    const column: Column = {
      field: 'actions',
      rank: 0,
      slot: '',
      index,
      header: row.layout.headers[index] ?? '',
    };
    const stray =
      index >= 0 && !texts.some((text) => text.column.index === index) && row.at(column);
    if (stray) addText(stray);
    if (routines.length > 0)
      row.note(
        'assumed',
        column,
        'the attacks were found here, so check that the row has not slipped',
      );
    else if (first)
      row.refuse(first.column, `no attack with damage was found in ${excerpt(first.text.trim())}`);
  } else if (first?.column.field === 'fullAttack' && !hasText) {
    const penalty = /(-\d) secondary/i.exec(first.text)?.[1];
    if (penalty) routines = naturalRoutine(routines, Number(penalty));
    const remedy = penalty ? 'it is made up from the single attacks' : 'single attacks are used';
    row.note('assumed', first.column, `${excerpt(first.text)} has no damage, so ${remedy}`);
    row.setAside(first.column);
  }
  return { routines, leads: [...chosen, ...leads] };
}

function without(routines: Routine[], isLeft: (attack: Attack) => boolean): Routine[] {
  if (!routines.some((routine) => routine.some(isLeft))) return routines;
  return routines.flatMap((routine): Routine[] => {
    const [first, ...rest] = routine.filter((attack) => !isLeft(attack));
    return first ? [[first, ...rest]] : [];
  });
}

/** These have dice, but no attack roll: they follow a hit or allow a save. */
const isSpecialAttack = ({ name, bonus }: Attack, edition: EditionName): boolean =>
  (bonus === null || (name === 'rend' && habitsOf(edition).rendRides)) &&
  /\b(rend|breath|constrict|trample|rake|swallow|engulf|gaze|sneak|aura|poison$)/.test(name);

const harmsAbility = ({ damage }: Attack): boolean => damage[0].type === ABILITY_DAMAGE;

/** Attacks on ability scores count only for a creature that has no others. */
function withoutAbilityDamage(row: Row, routines: Routine[]): Routine[] {
  const drain = routines.find((routine) => routine.some(harmsAbility))?.find(harmsAbility);
  if (!drain) return routines;
  const others = without(routines, harmsAbility);
  row.note(
    'assumed',
    'Attacks',
    `${drain.name} harms an ability score, and ${others.length > 0 ? 'is left out' : 'counts as damage'}`,
  );
  return others.length > 0 ? others : routines;
}

export function readAttacks(
  row: Row,
  edition: EditionName,
): Pick<Creature, 'attacks' | 'routines'> {
  const { routines: read, leads } = gather(row, edition);
  const counted = numbered(
    withCount(
      row,
      withoutAbilityDamage(
        row,
        without(read, (attack) => isSpecialAttack(attack, edition)),
      ),
      leads,
    ),
  );
  const routines = eachAttack(distinct(counted), (attack) => {
    const isTouch = habitsOf(edition).touchAttacks && /^(incorporeal )?touch$/.test(attack.name);
    return withRange(row, isTouch ? { ...attack, touch: true } : attack, edition);
  });
  const all = routines.flat();
  const leadOf = (kind: AttackKind): Attack[] => {
    const lead = leads.find(
      (each) => each.kind === kind && all.some((attack) => isSameWeapon(attack, each)),
    );
    return all
      .filter((attack) => attack.kind === kind && (!lead || attack.name === lead.name))
      .slice(0, 1);
  };
  const once = new Map<string, Attack>();
  for (const attack of new Set([...leadOf('melee'), ...leadOf('ranged'), ...all])) {
    const key = keyOf(attack);
    if (!once.has(key)) once.set(key, attack);
  }
  const attacks = [...once.values()];
  const noteLack = (label: string, cause: string, lacking: readonly Attack[]) => {
    if (lacking.length > 0)
      row.note('missing', label, `${cause} for ${listed([...new Set(lacking.map(spoken))], 'or')}`);
  };
  noteLack(
    'Attack bonus',
    'none is given',
    attacks.filter(({ bonus }) => bonus === null),
  );
  noteLack(
    'Range',
    'none is given or known',
    attacks.filter(({ kind, range }) => kind === 'ranged' && range === null),
  );
  if (attacks.length === 0 && !row.notes.some(({ text }) => text.includes('no attack')))
    row.note('missing', 'Attacks', 'none is given');
  return { attacks, routines };
}
