// Every list of custom functions, in the order of the reference. The build loads each file only
// when a cell calls one of its functions, so keep heavy imports out of the files of light ones.

import { SERVERS } from '../../editions/server';
import { armyFormulas } from './army';
import { bestiaryFormulas } from './bestiary';
import { creatureFormulas } from './creature';
import { forecastFormulas } from './forecast';
import type { Formula } from './formula';
import { statBlockFormulas } from './stat-block';

export const FORMULAS: readonly Formula[] = [
  ...SERVERS.flatMap(({ formulas }) => formulas),
  ...SERVERS.flatMap(({ oddsFormulas }) => oddsFormulas),
  ...bestiaryFormulas,
  ...creatureFormulas,
  ...statBlockFormulas,
  ...armyFormulas,
  ...forecastFormulas,
];
