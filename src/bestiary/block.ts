import { ABILITIES, modifierOf } from '../core/creature';
import { capitalized, signed } from '../core/words';
import { textIn } from './text';
import { SIZE_LINE } from './vitals';

const LABELS =
  'Size/Type|Armou?r Class|AC|Hit Points|HP|Hit Dice|Initiative|Init|Speed|Base Attack/Grapple|' +
  'Base Atk|Full Attack|Attacks?|Melee|Ranged|Space/Reach|Face/Reach|Space|Reach|Special Attacks|' +
  'Special Qualities|Saves|Saving Throws|Abilities|Skills|Feats|Senses|Languages|Environment|' +
  'Organization|Challenge Rating|Challenge|CR|XP|Treasure|Alignment|Advancement|Level Adjustment|' +
  '(?:Damage |Condition )?(?:Immunities|Resistances|Vulnerabilities)|Proficiency Bonus|Gear|' +
  'Defensive Abilities|Spell-Like Abilities|Weaknesses|Immune|Resist|DR|SR|SQ|CMB|CMD|Grp';
const LABELLED = new RegExp(`^(${LABELS})(?::|\\b(?![-.]| [a-z]+(?: [a-z]+)?\\. ))\\s?(.*)`, 'i');
/** Labels that share a line: "Init +0; Senses", "AC 15 Initiative +2", "Orc CR 1/3". */
const INLINE = new RegExp(
  `(?:; |, (?=Reach))(?=(?:${LABELS})\\b)| (?=(?:Initiative|Proficiency Bonus):? [+-]|CR \\d)`,
  'g',
);
const RUN_ON = new RegExp(
  ` (?=(?:${LABELS})(?<!\\b(?:Melee|Ranged|Attacks?|Reach|AC|HP|XP))\\b|` +
    'Full Attack:|Special Attacks|Space/Reach|(?<!Weapon |Full |Spell |Special )Attack:|STR\\b|Actions\\b)(?<!Damage |Condition |Special |Defensive )',
  'g',
);
const SECTION =
  /^(traits|special abilities|combat|(?:bonus |legendary |lair )?actions|reactions):?$/i;
const DIVIDER = /^(defense|offense|statistics|ecology|tactics|(?:\W|ability|score|mod|save)*)$/i;
const SCORES = /^(?:(?:str|dex|con|int|wis|cha)[a-z]*|[\d\s()+,:;-])+$/i;
const SCORE_WITH_SAVE = /\b(str|dex|con|int|wis|cha)[a-z]* (\d+) [+-]\d+ ([+-]\d+)/gi;

function linesOf(text: string): string[] {
  const plain = textIn(text.replace(/\t/g, ' '))
    .replace(/^[ >#*-]+(?![ \d>#*-])/gm, '')
    .replace(/[ |]+/g, ' ');
  const isRunOn = plain.split('\n').length < 4;
  const broken = isRunOn
    ? plain
        .replace(RUN_ON, '\n')
        .replace(/\nActions /, '\nActions\n')
        .replace(/ (?=(Tiny|Small|Medium|Large|Huge|Gargantuan) )/, '\n')
    : plain;
  return broken.split('\n').map((line) => line.trim());
}

/** The 2024 table gives each score with its modifier and its save. */
function addScores(cells: Map<string, string>, text: string): void {
  const saves: string[] = [];
  const plain = text.replace(/\([^)]*\)/g, '').replace(SCORE_WITH_SAVE, (_, label, score, save) => {
    if (Number(save) !== modifierOf(Number(score))) saves.push(`${label} ${signed(Number(save))}`);
    return `${label} ${score}`;
  });
  const figures = plain.match(/\d+|-/g) ?? [];
  const inOrder = ABILITIES.map((ability, i) => `${capitalized(ability)} ${figures[i]}`).join(', ');
  if (plain) cells.set('Abilities', figures.length === ABILITIES.length ? inOrder : plain.trim());
  if (saves.length > 0) cells.set('Saving Throws', saves.join(', '));
}

const titled = (label: string): string =>
  label.length <= 3 ? label.toUpperCase() : label.toLowerCase().replace(/\b[a-z]/g, capitalized);

/** The text of a whole stat block, cut into cells under its own labels. */
export function cellsOf(text: string): Map<string, string> {
  const cells = new Map<string, string>();
  let open = '';
  let section = '';
  let scores = '';
  const add = (header: string, words: string) => {
    const before = cells.get(header);
    // A line that was wrapped goes on where it stopped.
    const joint =
      open !== header || (/[.:]$/.test(before ?? '') && /^[A-Z]/.test(words)) ? '\n' : ' ';
    cells.set(header, before ? before + joint + words : words);
    open = header;
  };
  for (const line of linesOf(text).filter((each) => !DIVIDER.test(each))) {
    if (SECTION.test(line)) {
      section = /actions/i.test(line) ? titled(line.replace(':', '')) : 'Traits';
      continue;
    }
    for (const part of section ? [line] : line.split(INLINE)) {
      const [, label = '', value = ''] = (!section && LABELLED.exec(part)) || [];
      const isWrapped =
        /(^|[,;]| and| or| plus)$/.test(cells.get(open) ?? '.') || /^[a-z(+]/.test(part);
      if (section) add(section, part);
      else if (label && !cells.has(titled(label))) add(titled(label), value);
      else if (!cells.has('Name')) add('Name', part.replace(/^name: ?/i, ''));
      else if (/^fort\w* [+-]/i.test(part) && !cells.has('Saves')) add('Saves', part);
      else if (
        part.length < 200 &&
        SCORES.test(part) &&
        (scores || /^str/i.test(part)) &&
        open !== 'Abilities'
      )
        scores += ` ${part}`;
      else if (!cells.has('Size/Type') && SIZE_LINE.test(part)) add('Size/Type', part);
      else add(isWrapped && open !== 'Name' ? open : 'Traits', part);
    }
  }
  addScores(cells, scores);
  return new Map([...cells].filter(([, words]) => textIn(words) !== ''));
}
