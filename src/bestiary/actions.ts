import { DISTANCE_UNIT, parseFeet } from '../cells/figures';
import { type Attack, type AttackKind, attackOf, type DamageTerm } from '../core/attack';
import { DAMAGE_TYPES, DICE } from '../core/damage-notation';
import { makeDice, meanOf, parseDice, withinDiceLimits } from '../core/dice/notation';
import { memoByText } from '../core/memo';
import { isMissile, isThrowable } from '../core/weapons';
import { singularOf, UNNAMED } from './notation/attack-line';
import type { Traits } from './notation/distances';
import { takeDistances } from './notation/distances';
import { PARAGRAPH } from './text';

/** One 5e action's attacks: a thrown or versatile weapon has more than one. */
export interface Action {
  readonly name: string;
  readonly attacks: readonly Attack[];
}

export interface Actions {
  readonly actions: Action[];
  /** What follows the word Multiattack, or null if there is none. */
  readonly multiattack: string | null;
  /** What was assumed or passed over. */
  readonly doubts: string[];
}

export const TWO_HANDED = 'two-handed';
const MAX_ACTIONS = 40;
const BONUS = '[+-] ?\\d{1,3}(?![\\dd])';
const KINDS = '(?:melee|ranged)(?:(?: or |/)(?:melee|ranged))?';
const OPENING = new RegExp(
  `(${KINDS})((?: weapon| spell| magical| magic| or){0,3}) ?attack(?: roll)?(?:[:.,]?\\s?(${BONUS}|\\d\\d?(?= to hit))|:)` +
    `|(${BONUS})(?: \\([^)]{0,40}\\))? to hit(?! with)|to hit:? ?(${BONUS})`,
  'gi',
);
const TERM = new RegExp(
  `(?<![\\w.-])(?:\\d+ ?[(=] ?(${DICE}|\\d+(?=\\)))[^()]{0,30}?\\)|(${DICE})\\)?|(?<!/)(\\d+)(?= (?:${DAMAGE_TYPES}|damage)))` +
    `(?: ?\\((?![^)]*two)[^)]{0,40}\\))?(?: (?:non)?magical)? ?(${DAMAGE_TYPES})?(?: damage)?`,
  'gi',
);
const PAIR = new RegExp(
  `(\\d+) ?(?:${DISTANCE_UNIT})? ?/ ?(\\d+) ?(${DISTANCE_UNIT})?(?! ?/)`,
  'i',
);
const LONE_DISTANCE = new RegExp(`\\d[\\d.]* ?(?:${DISTANCE_UNIT})`, 'i');

/** Where a printed page broke a line inside a sentence. */
const WRAP = /(?<!\.)\n(?![^.\n]{1,60}[.:]\s?(?:melee|ranged))/gi;
const MULTIATTACK =
  /multi-?attack(?: ?\((?!x?\d\))[^)]*\))?[\s.:]*|\bmakes (?=\w+ (?:\w+ ){0,2}attacks)|^(?=\w+ attacks\b)/i;

const MULTIATTACK_END = new RegExp(
  `\\n(?!(?:It|The|Then|Alternatively|If|In|Or|one|two)\\b)|\\||(?!\\n)(?:${PARAGRAPH})`,
);

/** What is left of one attack where only a word or a slash comes before the next. */
const LAST_DAMAGE = new RegExp(
  `^.*?${DICE}(?: (?:${DAMAGE_TYPES}))?(?: damage)? ?(?:or |and |[/&] ?)?`,
  'i',
);

export const hasActions = (text: string): boolean => text.search(OPENING) >= 0;

/** The name that ends a stretch of text, and where it starts. */
function nameBefore(text: string, end: number): { name: string; at: number } {
  const from = Math.max(0, end - 120);
  const before = text
    .slice(from, end)
    .replace(/\([^()]*\)/g, (aside) => ' '.repeat(aside.length))
    .replace(/\b(melee|ranged)[\s:,]*$/i, '');
  let stop = before.length;
  while (stop > 0 && /[\s.:,(-]/.test(before.charAt(stop - 1))) stop--;
  let at = stop;
  while (at > 0 && !/[\n.:;,|)]/.test(before.charAt(at - 1))) at--;
  const stretch = before.slice(at, stop).replace(LAST_DAMAGE, '');
  // Where the full stops are lost, only capitals mark the name.
  const isRunOn = /damage|^(\s*\S+\s){6}/.test(stretch);
  const [name = ''] =
    (isRunOn ? /(?:\b[A-Z][\w'-]* ?){1,4}$/ : /(?<![a-z])(?![\s/-]|or |and ).+$/).exec(stretch) ??
    [];
  const plain = name.replace(/ +/g, ' ').toLowerCase();
  return name ? { name: plain, at: from + stop - name.length } : { name: UNNAMED, at: end };
}

const diceIn = memoByText(parseDice);

interface Hit {
  readonly damage: DamageTerm[];
  twoHanded?: DamageTerm;
  atRange?: DamageTerm;
}

/** Reads "7 (1d8 + 3) slashing damage, or 8 (1d10 + 3) with two hands, plus 3 (1d6) fire damage". */
function readHit(text: string): Hit {
  const found: { term: DamageTerm; from: number; to: number }[] = [];
  TERM.lastIndex = 0;
  for (let match = TERM.exec(text); match; match = TERM.exec(text)) {
    const dice = diceIn(match[1] ?? match[2] ?? match[3] ?? '');
    if (!dice || !withinDiceLimits(dice)) break;
    found.push({
      term: { handfuls: dice.handfuls, bonus: dice.bonus, type: match[4]?.toLowerCase() ?? '' },
      from: match.index,
      to: TERM.lastIndex,
    });
  }
  const [first, ...others] = found;
  const hit: Hit = { damage: first ? [first.term] : [] };
  let hasOwnExtras = false;
  let hasChoice = false;
  others.every(({ term, from, to }, i) => {
    const joint = text.slice(found[i]?.to, from);
    const aside = text.slice(from, others[i + 1]?.from);
    if (/[.;\n]|\bdc\b|\bsav/i.test(joint)) return false;
    if (/(plus|and|\+) ?\(?$/i.test(joint)) {
      const isConditional = /^,? ?(if|when|while|against|to |on a|at the|each|per)/i.test(
        text.slice(to),
      );
      if (!isConditional && !(hasChoice && hasOwnExtras)) hit.damage.push(term);
      hasOwnExtras ||= !hasChoice;
      return true;
    }
    hasChoice = true;
    const typed = { ...term, type: term.type || (first?.term.type ?? '') };
    if (/^[^.]*(two[- ]hand|both hands|2h|versatile)/i.test(aside) || /versatile|^\/$/i.test(joint))
      hit.twoHanded ??= typed;
    else if (/^[^.]*(at range|thrown|ranged)/i.test(aside)) hit.atRange ??= typed;
    return true;
  });
  return hit;
}

/** Also takes shorthand without its labels: "5ft / 20/60". */
const readDistances = memoByText((text): Readonly<Traits> => {
  const traits: Traits = {};
  const unlabelled = text
    .replace(/reach (?=\d+\/\d)/i, 'range ')
    .replace(/(ft\.?|') ?\/ (?=\d+\/)/, '$1, ');
  const rest = takeDistances(unlabelled, traits).replace(PAIR, (_, near, far, unit = '') => {
    traits.range ??= parseFeet(near + unit);
    traits.longRange ??= parseFeet(far + unit);
    return '';
  });
  const lone = LONE_DISTANCE.exec(rest.replace(/\([^)]*\)/g, ''));
  const feet = lone && parseFeet(lone[0]);
  if (feet !== null && (feet <= 30 ? !traits.reach : !traits.range))
    traits[feet <= 30 ? 'reach' : 'range'] = feet;
  return traits;
});

function readAction(
  name: string,
  opening: RegExpExecArray,
  body: string,
  doubts: string[],
): Attack[] {
  const [, kinds = '', style = '', ...bonuses] = opening;
  const label = /\bhit ?(:|\.(?= \d))(?<!to hit.)/i.exec(body);
  const at = label ? label.index + label[0].length : body.search(TERM);
  const hitText = body
    .slice(Math.max(0, at))
    .replace(/(\d) d ?(?=\d)/g, '$1d')
    .replace(/\(([lI]d\d+)/g, (_, slip) => {
      doubts.push(`"${slip}" was taken as 1${slip.slice(1)}`);
      return `(1${slip.slice(1)}`;
    });
  const { damage, twoHanded, atRange } = readHit(hitText);
  const [first, ...extra] = damage;
  const lead = hitText.slice(0, Math.max(0, hitText.search(TERM)));
  if (
    !first ||
    /[a-z]{3}\.\s|\n./i.test(
      label ? lead.trim() : body.slice(0, at).replace(/(target|creature|feet)\./g, ''),
    )
  ) {
    if (/^\s*\d/.test(hitText))
      doubts.push(`the damage of ${name} cannot be read, so it is left out`);
    return [];
  }
  const [, average, written = ''] = /^\s*(\d+) ?\(([^()]*\d[^()]*)\)/.exec(hitText) ?? [];
  if (
    (average && Math.abs(Number(average) - meanOf(first)) > 1) ||
    /\d[^\dd+-]+\d/i.test(written.replace(/ ?([+-]) ?/g, '$1'))
  ) {
    doubts.push(
      `${name}'s damage was taken as ${makeDice(first)}, which does not fit "${average} (${written})"`,
    );
  }
  if (/\bdc\b|saving/i.test(lead))
    doubts.push(`${name}'s damage is counted in full, though it allows a save`);
  if (/^[^.]{0,40}\b(level|pb|modifier)\b/i.test(hitText))
    doubts.push(`only the fixed part of ${name}'s damage is counted`);
  // Shorthand may give the range last.
  const [lateRange = ''] = (!label && /\b\d+\/\d+0\b(?: ?m\b)?/.exec(hitText.slice(0, 60))) || [];
  const {
    reach = null,
    range = null,
    longRange = null,
  } = readDistances(`${body.slice(0, label?.index ?? at)} ${lateRange}`);
  const isRanged =
    /ranged/i.test(kinds) ||
    longRange !== null ||
    (!kinds && (range !== null || (reach === null && isMissile(name))));
  const isMelee = kinds
    ? /melee/i.test(kinds)
    : reach !== null || !isRanged || (lateRange !== '' && isThrowable(name));
  const figure = bonuses.find(Boolean);
  const bonus = figure ? Number(figure.replace(' ', '')) || 0 : null;
  const make = (kind: AttackKind, term: DamageTerm, traits: Partial<Attack>) =>
    attackOf({ name, kind, bonus, damage: [term, ...extra], ...traits });
  const thrown = isMelee && longRange !== null && !/spell/i.test(style);
  return [
    ...(isMelee ? [make('melee', first, { reach })] : []),
    ...(isMelee && twoHanded
      ? [make('melee', twoHanded, { reach, name: `${TWO_HANDED} ${name}` })]
      : []),
    ...(isRanged
      ? [
          make('ranged', atRange ?? first, {
            range: range ?? (isMelee || (reach ?? 0) <= 10 ? null : reach),
            longRange,
            thrown,
          }),
        ]
      : []),
  ];
}

/** Reads the attacks in 5e actions: 2014 or 2024 wording or shorthand, on lines or run together. */
export function readActions(written: string): Actions {
  const text = /attack(\sroll)?:/i.test(written) ? written.replace(WRAP, ' ') : written;
  const openings: { opening: RegExpExecArray; name: string; at: number }[] = [];
  OPENING.lastIndex = 0;
  for (
    let opening = OPENING.exec(text);
    opening && openings.length < MAX_ACTIONS;
    opening = OPENING.exec(text)
  ) {
    const last = openings[openings.length - 1]?.opening;
    // "Melee Attack: one target, +4 to hit" opens once.
    if (last && !last[3] && last[1] && !opening[1] && opening.index - last.index < 80)
      last[3] = opening[4] ?? opening[5] ?? '';
    else openings.push({ opening, ...nameBefore(text, opening.index) });
  }
  const doubts: string[] = [];
  const repeated: string[] = [];
  const actions = openings.flatMap(({ opening, name: label }, i) => {
    // Shorthand may count in the name: "2 claws" or "claw x2". It may also count last.
    const [, before, stem = label, after] = /^(?:(\d) ?x? )?(.+?)(?: x ?(\d))?$/.exec(label) ?? [];
    const name = before ? singularOf(stem) : stem;
    const from = opening.index + opening[0].length;
    const body = text.slice(from, Math.min(from + 400, openings[i + 1]?.at ?? text.length));
    const count = before ?? after ?? /[ (]x ?([2-9])\W*$/i.exec(body.slice(0, 60))?.[1];
    if (count) repeated.push(`${count} ${name}`);
    const attacks = readAction(name, opening, body, doubts);
    return attacks.length > 0 ? [{ name, attacks }] : [];
  });
  const multi = MULTIATTACK.exec(text);
  if (!multi || (/^makes/i.test(multi[0]) && multi.index > (openings[0]?.at ?? 0)))
    return { actions, multiattack: repeated.join(' + ') || null, doubts };
  const from = multi.index + multi[0].length;
  const next = openings.find(({ opening }) => opening.index >= from)?.at ?? text.length;
  const [multiattack = ''] = text.slice(from, Math.min(next, from + 600)).split(MULTIATTACK_END);
  return { actions, multiattack, doubts };
}
