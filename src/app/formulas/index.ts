// Every list of custom functions, in the order of the reference. The build loads each file only
// when a cell calls one of its functions, so keep heavy imports out of the files of light ones.
import { bestiaryFormulas } from './bestiary';
import { forecastFormulas } from './forecast';
import type { Formula } from './formula';
import { oddsFormulas } from './odds';
import { formulas5e } from './rules5e';
import { formulas35 } from './rules35';
import { statBlockFormulas } from './stat-block';

export const FORMULAS: readonly Formula[] = [
  ...formulas35,
  ...formulas5e,
  ...oddsFormulas,
  ...bestiaryFormulas,
  ...statBlockFormulas,
  ...forecastFormulas,
];
