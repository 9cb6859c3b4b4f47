import type { Book, Look, Sheet } from './book';

type SavedSheet = Omit<Sheet, 'looks'> & { readonly looks: readonly number[] };

/** Most cells look like their neighbours, so each look and each row of looks is saved once. */
interface SavedBook extends Omit<Book, 'sheets'> {
  readonly sheets: readonly SavedSheet[];
  readonly looks: readonly Look[];
  readonly lookRows: readonly (readonly number[])[];
}

function palette<T extends object, Saved>(save: (item: T) => Saved) {
  const items: Saved[] = [];
  const byText = new Map<string, number>();
  const byIdentity = new Map<T, number>();
  const indexOf = (item: T): number => {
    let index = byIdentity.get(item);
    if (index === undefined) {
      const saved = save(item);
      const text = JSON.stringify(saved);
      index = byText.get(text) ?? items.push(saved) - 1;
      byText.set(text, index);
      byIdentity.set(item, index);
    }
    return index;
  };
  return { items, indexOf };
}

export function saveBook(book: Book): string {
  const looks = palette((look: Look) => look);
  const rows = palette((row: readonly Look[]) => row.map(looks.indexOf));
  const sheets = book.sheets.map((sheet) => ({ ...sheet, looks: sheet.looks.map(rows.indexOf) }));
  const saved: SavedBook = { ...book, sheets, looks: looks.items, lookRows: rows.items };
  return JSON.stringify(saved);
}

export function loadBook(text: string): Book {
  const { sheets, looks, lookRows, ...book }: SavedBook = JSON.parse(text);
  const rows = lookRows.map((row) => row.map((index) => looks[index] ?? {}));
  return {
    ...book,
    sheets: sheets.map((sheet) => ({ ...sheet, looks: sheet.looks.map((row) => rows[row] ?? []) })),
  };
}
