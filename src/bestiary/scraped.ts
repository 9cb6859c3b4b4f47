/** Lists and records as scripts leave them in a cell: JSON, or Python's near relation of it. */
type Value = string | Value[] | Fields;
/** Each field's label and value, by its label in lower case without spaces. */
type Fields = Map<string, readonly [string, Value]>;

const MAX_DEPTH = 12;
const TOKEN =
  /\s*(?:([[\]{},;:])|"((?:[^"\\]|\\.)*)"?|u?'((?:[^'\\]|\\.|'(?=[a-z]))*)'?|([^[\]{},;:]+))/gy;

const unescaped = (text: string): string =>
  text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, long, short, letter) => {
    if (letter) return /[nr]/.test(letter) ? '\n' : letter === 't' ? ' ' : letter;
    return String.fromCharCode(Number.parseInt(long ?? short, 16));
  });

/** Never fails: what is cut short or unbalanced gives as much as was there. */
function parse(text: string): Value {
  const top: Value[] = [];
  const open: { into: Value[] | Fields; key?: string }[] = [{ into: top }];
  const add = (value: Value) => {
    const level = open[open.length - 1] ?? { into: top };
    if (Array.isArray(level.into)) level.into.push(value);
    else if (level.key === undefined) level.key = String(value);
    else {
      level.into.set(level.key.toLowerCase().replace(/[ _]/g, ''), [level.key, value]);
      level.key = undefined;
    }
  };
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(text); token && open.length < MAX_DEPTH; token = TOKEN.exec(text)) {
    const [, mark, double, single, bare = ''] = token;
    if (mark === '[' || mark === '{') {
      const into = mark === '[' ? [] : new Map();
      add(into);
      open.push({ into });
    } else if (mark === ']' || mark === '}') open.length = Math.max(1, open.length - 1);
    else if (!mark)
      add(unescaped(double ?? single ?? bare.replace(/^(none|null)\s*$/i, '')).trim());
  }
  return top;
}

/** As `{"type": "recharge on roll", "min_value": 5}` gives it. */
function usageOf(record: Fields): string {
  const usage = wordsOf(record.get('usage')?.[1] ?? '');
  const [, face, times] = /min.?value (\d)|times (\d+)/i.exec(usage) ?? [];
  if (face ?? times) return face ? ` (Recharge ${face})` : ` (${times}/Day)`;
  return /rest/.test(usage) ? ' (1/Day)' : '';
}

function wordsOfRecord(record: Fields): string {
  const get = (...keys: string[]) =>
    keys.map((key) => wordsOf(record.get(key)?.[1] ?? '')).find(Boolean) ?? '';
  const name = get('name', 'title');
  const prose = get('desc', 'description', 'text', 'entries', 'content', 'headerentries');
  const bonus = get('hitbonus', 'attackbonus', 'tohit', 'bonus');
  const damage = get('damagedice', 'damage');
  const isSaveAlone = /saving throw/i.test(prose) && !record.has('reach');
  if (
    damage &&
    (bonus || (name && !/\dd\d/.test(prose))) &&
    !isSaveAlone &&
    !/to hit|attack roll/i.test(prose)
  ) {
    const flat = Number(get('damagebonus'));
    const dealt = `${damage}${flat ? `${flat > 0 ? '+' : ''}${flat}` : ''} ${get('damagetype')}`;
    const kind = /melee or ranged|melee|ranged/i.exec(get('type', 'kind', 'attacktype'));
    const toHit = `${bonus.replace(/^\d/, '+$&')} to hit, ${get('reach')} ${get('range')}`;
    return `${name}. ${kind ? `${kind} Attack: ` : ''}${toHit} Hit: ${dealt} damage.\n`;
  }
  if (prose) return `${name && `${name}${usageOf(record)}. `}${prose}\n`;
  if (name && record.has('desc')) return `${name}.\n`;
  const value = get('value', 'total', 'ac', 'average', 'cr', 'number');
  if (record.has('proficiency')) return `${get('proficiency')} +${value}`.replace('+-', '-');
  const about = get('formula', 'armor', 'from', 'type');
  if (value) return about ? `${value} (${about})` : value;
  const pairs = [...record.values()].map(([key, each]) => [key, wordsOf(each)]);
  const stated = pairs.filter(([, words]) => words && !/^false$/i.test(words));
  return name || stated.map((pair) => pair.join(' ')).join(', ');
}

const worded = new WeakMap<object, string>();

function wordsOf(value: Value): string {
  if (typeof value === 'string') return value;
  // A record asks for some fields twice, which would double the work at each level of nesting.
  let words = worded.get(value);
  if (words === undefined) {
    words = Array.isArray(value)
      ? value
          .map(wordsOf)
          .filter(Boolean)
          .map((each, i, all) =>
            i === all.length - 1 ? each : each + (/[.:\n]$/.test(each) ? '\n' : ', '),
          )
          .join('')
      : wordsOfRecord(value);
    worded.set(value, words);
  }
  return words;
}

/** `[{'name': 'Bite', 'desc': '...'}]` or `{"walk": 30}` in the words of a stat block. */
export const unwrapped = (text: string): string => wordsOf(parse(text));
