import { addressOf } from '../../cells/cell';
import type { Area } from './area';
import {
  type ConditionalFormat,
  fail,
  type Look,
  nextId,
  type Protection,
  type Sheet,
  type Validation,
} from './book';
import type { Execution } from './execution';
import type * as G from './google';

const validations = new WeakMap<G.DataValidation, Validation>();
const formats = new WeakMap<G.ConditionalFormatRule, ConditionalFormat>();

export const validationOf = (rule: G.DataValidation | null): Validation | undefined =>
  rule ? (validations.get(rule) ?? fail('Invalid argument: rule')) : undefined;

export const conditionalFormatOf = (rule: G.ConditionalFormatRule): ConditionalFormat =>
  formats.get(rule) ?? fail('Invalid argument: rules');

export function validationBuilder(run: Execution): G.DataValidationBuilder {
  let rule: Validation = { kind: 'any', allowInvalid: true };
  const change = (changes: Partial<Validation>) => {
    rule = { ...rule, ...changes };
    return self;
  };
  const self: G.DataValidationBuilder = run.service<G.DataValidationBuilder>(
    'DataValidationBuilder',
    {
      requireValueInList: (options) =>
        options.length > 500
          ? fail('The data validation rule has more items than the limit of 500.')
          : change({ kind: 'list', options: Array.from(options, String) }),
      requireCheckbox: (...values: unknown[]) =>
        values.length > 0 ? run.lacks('checkboxes with values') : change({ kind: 'checkbox' }),
      requireNumberBetween: (min, max) => change({ kind: 'number', min, max }),
      requireNumberGreaterThanOrEqualTo: (min) => change({ kind: 'number', min }),
      setAllowInvalid: (allowInvalid) => change({ allowInvalid }),
      setHelpText: (help) => change({ help }),
      build() {
        const built = run.service<G.DataValidation>('DataValidation', {});
        validations.set(built, rule);
        return built;
      },
    },
  );
  return self;
}

export function conditionalFormatRule(run: Execution, format: ConditionalFormat) {
  const rule = run.service<G.ConditionalFormatRule>('ConditionalFormatRule', {});
  formats.set(rule, format);
  return rule;
}

export function conditionalFormatBuilder(run: Execution, areaOf: (range: G.Range) => Area) {
  type Builder = G.ConditionalFormatRuleBuilder;
  let areas: Area[] = [];
  let look: Look = {};
  let condition: ((cell: string) => string) | undefined;
  const when = (test: (cell: string) => string) => {
    condition = test;
    return self;
  };
  const style = (changes: Look) => {
    look = { ...look, ...changes };
    return self;
  };
  const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
  const compared = (sign: string) => (number: number) =>
    when((cell) => `=AND(ISNUMBER(${cell}),${cell}${sign}${number})`);
  const self: Builder = run.service<Builder>('ConditionalFormatRuleBuilder', {
    whenFormulaSatisfied: (formula) => when(() => formula),
    whenCellEmpty: () => when((cell) => `=${cell}=""`),
    whenCellNotEmpty: () => when((cell) => `=${cell}<>""`),
    whenTextEqualTo: (text) => when((cell) => `=${cell}=${quoted(text)}`),
    whenTextContains: (text) => when((cell) => `=ISNUMBER(SEARCH(${quoted(text)},${cell}))`),
    whenTextStartsWith: (text) => when((cell) => `=LEFT(${cell},${text.length})=${quoted(text)}`),
    whenNumberEqualTo: compared('='),
    whenNumberLessThan: compared('<'),
    whenNumberLessThanOrEqualTo: compared('<='),
    whenNumberGreaterThan: compared('>'),
    whenNumberGreaterThanOrEqualTo: compared('>='),
    setBackground: (colour) => style({ background: colour ?? undefined }),
    setFontColor: (colour) => style({ fontColor: colour ?? undefined }),
    setBold: (on) => style({ fontWeight: on ? 'bold' : undefined }),
    setItalic: (on) => style({ fontStyle: on ? 'italic' : undefined }),
    setStrikethrough: (on) => style({ fontLine: on ? 'line-through' : undefined }),
    setRanges(ranges) {
      areas = Array.from(ranges, areaOf);
      return self;
    },
    build() {
      const first = areas[0] ?? fail('Ranges must have at least one range.');
      if (!condition) fail('The conditional format rule has no condition.');
      const formula = condition(addressOf(first.row, first.column));
      return conditionalFormatRule(run, { areas, formula, look });
    },
  });
  return self;
}

export function protection(run: Execution, sheet: Sheet, id: number): G.Protection {
  const current = () => {
    run.read();
    return sheet.protections.find((each) => each.id === id) ?? fail('The protection was removed.');
  };
  const change = (changes: Partial<Protection>) => {
    run.write(() => {
      sheet.protections = sheet.protections.map((each) =>
        each.id === id ? { ...each, ...changes } : each,
      );
    });
    return self;
  };
  const self: G.Protection = run.service<G.Protection>('Protection', {
    setWarningOnly: (warningOnly) => change({ warningOnly }),
    setDescription: (description) => change({ description }),
    isWarningOnly: () => current().warningOnly,
    canEdit: () => current().warningOnly,
    getDescription: () => current().description,
    remove: () =>
      run.write(() => {
        sheet.protections = sheet.protections.filter((each) => each.id !== id);
      }),
  });
  return self;
}

export function protect(run: Execution, sheet: Sheet, area: Area | null): G.Protection {
  const id = nextId(run.world.book);
  run.write(() => {
    sheet.protections = [...sheet.protections, { id, area, warningOnly: false, description: '' }];
  });
  return protection(run, sheet, id);
}
