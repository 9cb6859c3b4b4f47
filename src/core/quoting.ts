/** Puts back the words that `liftQuotes` took out. */
export type Unquote = (text: string) => string;

/** The source of a pattern for one stand-in: a character of Unicode's private use area. */
export const QUOTED = '[\\ue000-\\uf8ff]';
const FIRST = 0xe000;
const QUOTE = /"(?:[^"\\]|\\.){0,1500}"|[\ue000-\uf8ff]/g;

/** Swaps each "quoted phrase" for one stand-in, so that a parser cannot mistake it for notation. */
export function liftQuotes(text: string): [string, Unquote] {
  if (!/["\ue000-\uf8ff]/.test(text)) return [text, (part) => part];
  const phrases: string[] = [];
  const lifted = text.replace(QUOTE, (phrase) =>
    String.fromCharCode(FIRST + phrases.push(phrase) - 1),
  );
  const phraseOf = (mark: string): string => {
    const phrase = phrases[mark.charCodeAt(0) - FIRST] ?? '';
    try {
      return JSON.parse(phrase);
    } catch {
      return phrase.replace(/"/g, '');
    }
  };
  return [lifted, (part) => part.replace(/[\ue000-\uf8ff]/g, phraseOf)];
}

/** Marks that a reader would type as a quote or a backslash, and so end the phrase at. */
const LOOKALIKE = /[“”＂＼]/g;

export const quotedUnless = (plain: RegExp, text: string): string =>
  plain.test(text)
    ? text
    : JSON.stringify(text).replace(LOOKALIKE, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);

/** A cell's text as a message shows it. */
export const excerpt = (text: string): string =>
  `"${text.length > 40 ? `${text.slice(0, 39)}…` : text}"`.replace(/\s+/g, ' ');
