import { ABILITY, modifierOf } from '../core/creature';
import { SIZES } from '../core/size';
import { capitalized, signed } from '../core/words';
import { hasActions } from './actions';
import { isTitled } from './powers/passages';
import { textIn } from './text';
import { SIZE_LINE } from './vitals';

/** Labels that a figure follows. Each comes once in a block, anywhere in it. */
const FIGURES =
  'Armou?r Class|AC|Hit Points|HP|hp|Hit Dice|HD|Initiative|Init|Speed|Spd|Base Attack/Grapple|Base Attack|' +
  'Base Atk|BAB|Grapple|Grp|CMB|CMD|Challenge Rating|Challenge|CR|XP|Proficiency Bonus';
const ATTACKS = 'Full Attack|Full Atk|Attacks?|Atk(?! Options)|Melee|Ranged';
const DEFENCES =
  '(?:Damage |Condition )?(?:Immunit(?:y|ies)|Resistances?|Vulnerabilit(?:y|ies))|' +
  'Weakness(?:es)?|Immune|Resist|Vulnerable|Damage Reduction|DR|SR';
const SPELLS =
  '(?:[A-Z][a-z]+ ){0,2}(?:Spells|Extracts) (?:Known|Prepared)|(?:[A-Z][a-z]+ )?Spell-Like Abilities';
const LISTS =
  'Special Attacks|Special Qualities|Special Actions|Atk Options|Defensive Abilities|SA|SQ|Saves|SV|Saving Throws|' +
  'Skills(?: and Feats)?|Feats|Senses|Languages|Aura|(?:Combat |Other )?Gear|Possessions';
const OTHERS =
  'Size/Type|Space/Reach|Face/Reach|Space|Reach|Abilities|Environment|Organization|Treasure|' +
  'Alignment|AL|Advancement|Level Adjustment';
const LABELS = [SPELLS, FIGURES, LISTS, ATTACKS, DEFENCES, OTHERS].join('|');
/** Not a trait whose name starts like a label: "Speed Burst. Once a day". */
const LABELLED = new RegExp(
  `^(${LABELS})(?::|(?![a-z.]|-[a-z]|(?: [a-z]+){1,3}(?: \\([^)]*\\))?\\. [a-z]))\\s?(.*)`,
  'i',
);
const FIGURE = `(?:${FIGURES}):? ?[+-]?\\d`;
const STARTS_WITH_FIGURE = new RegExp(`^${FIGURE}`);
/** Labels that may come again, or whose lines may run long. */
const REPEATS = new RegExp(`^(?:${ATTACKS}|${DEFENCES})$`, 'i');
const WRAPS = new RegExp(`^(?:${ATTACKS}|${DEFENCES}|${SPELLS}|${LISTS})$`, 'i');
const OUTSIDE_BRACKETS = '(?![^()]{0,200}\\))';
const SIZE = `(?:${SIZES.join('|')})\\b`;
/** Labels that share a line: "Init +0; Senses", "AC 15 Initiative +2", "Orc: CR 1/3". */
const INLINE = new RegExp(
  `(?:(?:; |\\. (?=Skills|Feats|Possessions|${SPELLS}))(?=(?:${LABELS}|Str|Fort)\\b|${SIZE})|, (?=Reach)|` +
    `[,;.] (?=[A-Za-z ]{3,30}:? \\+\\d+(?: to hit| \\(\\d+d))(?<=${FIGURE}[^,;]{0,30}. )|` +
    `[,:.]? (?=${FIGURE})(?<!(?:ouch|ooted|Fly|Swim|Climb|Burrow|Base|Full) )|` +
    ` (?=(?:DR|SR) \\d|(?:Immune|Resist|Weakness(?:es)?) )(?<=[\\w)-] )(?<!(?:SQ|Qualities|Abilities) ))${OUTSIDE_BRACKETS}`,
);
const RUN_ON = new RegExp(
  ` (?=(?:${LABELS})(?<!\\b(?:Melee|Ranged|Attacks?|Reach|AC|HP|hp|HD|XP))\\b|` +
    `Full Attack:|Special Attacks|Space/Reach|(?<!Weapon |Full |Spell |Special )Attack:|STR\\b|Actions\\b)` +
    `(?<!Damage |Condition |Special |Defensive |Magic |Legendary |Full |Base )${OUTSIDE_BRACKETS}`,
  'g',
);
const NAME_END = new RegExp(` (?=${SIZE}|${FIGURE})`);
/** An adventure's block: "CR 3; HD 3d10+6; hp 26". Its lines break anywhere. */
const IN_ONE_PARAGRAPH = /;\s(?:HD|hp|AC)\s\d[^;]*;[\s\S]*\b(?:HD|hp|AC)\s\d(?<=;\s\w\w\s\d)/;
const SECTION =
  /^(traits|special abilities|combat|(?:bonus |legendary |lair |villain |mythic )?actions|reactions):?$/i;
const PART = /^(defen[cs]es?|offen[cs]e|statistics|ecology|tactics)$/i;
const RULE = /^(?:\W|ability|score|mod|save)*$/i;
const SCORES = new RegExp(`^(?:${ABILITY}|[\\d\\s()+,.:;-])+$`, 'i');
const SCORE_WITH_SAVE = /\b(str|dex|con|int|wis|cha)[a-z]* (\d+) [+-]\d+ ([+-]\d+)/gi;
/** A line that ends so cannot be whole, whatever the next one starts with. */
const UNFINISHED = /(\b(from|to|with|of|by|that|aren't|not|made|non-?(magical)?)|\([^)]*)$/i;
const SENTENCE = /^[^.:]{1,60}[.:] +[A-Z]|[a-z]{3}\.$/;
const ATTACK = /^Multiattack\b|^[a-z\d ]{2,30}:? [+-]\d[\d/+-]*( melee| ranged)? \(\d+d\d/i;

export const isLabelled = (line: string): boolean => LABELLED.test(line);
export const isSection = (line: string): boolean => SECTION.test(line);

/** Without the frames, breaks and links of Homebrewery and other Markdown. */
export const withoutLayout = (text: string): string =>
  text
    .replace(/\{\{[\w,:#=%.-]*|\}\}|```[\w-]*|\\(?:column|page)\w*|::+/g, ' ')
    .replace(/!?\[([^[\]]{0,100})\]\([^()\s]*[/#][^()\s]*\)/g, '$1')
    .replace(/--(?=\d)/g, '-');

function linesOf(text: string): string[] {
  const plain = textIn(withoutLayout(text).replace(/\t/g, ' '))
    .replace(/[ |]+/g, ' ')
    .replace(/^(.{1,80}) \((CR [\d/]+)\)/, '$1 $2')
    .replace(/^[ >#*-]+(?![ \d>#*-])/gm, '')
    .replace(
      /^((?:Damage |Condition )(?:Immunities|Resistances|Vulnerabilities)|Senses|Languages|Skills|Saving Throws)(?=[A-Za-z])/gm,
      '$1 ',
    );
  let broken = plain;
  if (IN_ONE_PARAGRAPH.test(plain.slice(0, 600)))
    broken = plain.replace(/\n(?<![a-z\d]\.\n)(?<=[;,][^\n]*\n)/g, ' ');
  else if (plain.split('\n').length < 4) {
    const end = Math.max(0, plain.search(NAME_END));
    const figures = plain
      .slice(end)
      .replace(RUN_ON, '\n')
      .replace(/\nActions /, '\nActions\n');
    broken = `${plain.slice(0, end).replace(/[:,]$/, '')}\n${figures}`;
  }
  return broken.split('\n').map((line) => line.trim());
}

/** The 2024 table gives each score with its modifier and its save. */
function addScores(cells: Map<string, string>, text: string): void {
  const saves: string[] = [];
  const plain = text.replace(SCORE_WITH_SAVE, (_, label, score, save) => {
    if (Number(save) !== modifierOf(Number(score))) saves.push(`${label} ${signed(Number(save))}`);
    return `${label} ${score}`;
  });
  if (plain) cells.set('Abilities', `${cells.get('Abilities') ?? ''}${plain}`.trim());
  if (saves.length > 0) cells.set('Saving Throws', saves.join(', '));
}

const USUAL: Readonly<Record<string, string>> = {
  SPD: 'Speed',
  ATK: 'Attack',
  SV: 'Saves',
  'Full Atk': 'Full Attack',
};

function titled(label: string): string {
  const title =
    label.length <= 3 ? label.toUpperCase() : label.toLowerCase().replace(/\b[a-z]/g, capitalized);
  return USUAL[title] ?? title;
}

/** The text of one creature's stat block, cut into cells under its own labels. No line is lost. */
export function cellsOf(text: string): Map<string, string> {
  const lines = linesOf(text).filter((line) => !RULE.test(line));
  const listsActions = lines.some((line) => /^actions:?$/i.test(line));
  const cells = new Map<string, string>();
  /** The header and the words of the last line. */
  let [open, last] = ['', ''];
  let section = '';
  let scores = '';
  const add = (header: string, words: string, isNew = open !== header) => {
    const before = cells.get(header);
    // A line that was wrapped goes on where it stopped.
    const isApart = isNew
      ? !/ (and|or)$/.test(last)
      : (/[.:]$/.test(last) && /^[A-Z]/.test(words)) ||
        (!UNFINISHED.test(last) && !/,$/.test(last) && isTitled(words));
    cells.set(header, before ? before + (isApart ? '\n' : ' ') + words : words);
    [open, last] = [header, words];
  };
  const file = (part: string) => {
    const [whole = '', label = '', value = ''] = LABELLED.exec(part) ?? [];
    const header = titled(label);
    // "Gear Hound" is a name.
    const isName =
      cells.size === 0 && !STARTS_WITH_FIGURE.test(part) && whole.charAt(label.length) !== ':';
    const goesOn = /(^|[,;]| and| or| plus)$/.test(last) || /^[a-z(+]/.test(part);
    if (isName) add('Name', part.replace(/^name: ?/i, ''));
    else if (label && (!cells.has(header) || (REPEATS.test(label) && /^[A-Z]/.test(label))))
      add(header, value, true);
    else if (/^fort\w*:? [+-]/i.test(part) && !cells.has('Saves')) add('Saves', part);
    else if (/^\d[\d,]* XP$/.test(part) && !cells.has('XP')) add('XP', part);
    else if (
      part.length < 200 &&
      SCORES.test(part) &&
      (scores ? open === '' : /^[a-z]{3}|(\(.*){6}/i.test(part))
    ) {
      scores += ` ${part}`;
      [open, last] = ['', '.'];
    } else if (!cells.has('Size/Type') && SIZE_LINE.test(part)) add('Size/Type', part);
    else if (!listsActions && !WRAPS.test(open) && (ATTACK.test(part) || hasActions(part)))
      add('Actions', part, true);
    else if (
      open &&
      open !== 'Name' &&
      (goesOn || open === 'Actions' || (WRAPS.test(open) && !SENTENCE.test(part)))
    )
      add(open, part);
    else add('Traits', part);
  };
  for (const line of lines) {
    const isCarried =
      WRAPS.test(open) &&
      !section &&
      (UNFINISHED.test(last) ||
        /^Attacks (that|not)\b/i.test(line) ||
        (SECTION.test(line) && /^[a-z]+$/.test(line) && /[A-Z]/.test(text)));
    const [, label = ''] = LABELLED.exec(line) ?? [];
    // A heading with a labelled line right under it was the end of a wrapped line.
    if (section === 'Traits' && open !== section && label && !SENTENCE.test(line)) section = '';
    const isFooter =
      (STARTS_WITH_FIGURE.test(line) && !cells.has(titled(label))) || /^\d[\d,]* XP$/.test(line);
    if (PART.test(line)) [section, open] = ['', ''];
    else if (isCarried && !STARTS_WITH_FIGURE.test(line) && !line.includes(';')) add(open, line);
    else if (SECTION.test(line) && cells.size > 0 && !(section && /^[a-z]/.test(line)))
      section = /actions/i.test(line) ? titled(line.replace(':', '')) : 'Traits';
    else if (section && !isFooter) add(section, line);
    else if (label || cells.size < 2 || !SENTENCE.test(line)) line.split(INLINE).forEach(file);
    else file(line);
  }
  addScores(cells, scores);
  const name = cells.get('Name') ?? '';
  if (!cells.has('Size/Type') && SIZE_LINE.test(name)) cells.set('Size/Type', name);
  return new Map([...cells].filter(([, words]) => textIn(words) !== ''));
}
