import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { clearParserCache, parse, pmfCache } from '@yipe/dice';
import droll from 'droll';
import { distributionOf } from '../../src/core/dice/distribution';
import { requireDice } from '../../src/core/dice/notation';
import { rollDice } from '../../src/core/dice/roll';
import { seededDice } from '../../src/core/dice/stream';
import { against } from './measure';

const DAMAGE = { purpose: 'damage', by: { id: 'U1', name: 'Orcs' } } as const;

function rolling(text: string, goal: number) {
  const dice = seededDice('bench');
  const expression = requireDice(text, 'damage');
  const parsed = new DiceRoll(text);
  return against(
    `Rolling \`${text}\`, keeping each face`,
    () => rollDice(dice, expression, DAMAGE),
    // droll can only roll from text.
    { droll: () => droll.roll(text), 'rpg-dice-roller': () => parsed.roll() },
    goal,
  );
}

export default () => [
  rolling('2d4+4', 5),
  rolling('100d6', 2),
  against(
    'Exact distribution of `100d6`, caches cleared',
    () => distributionOf(requireDice('100d6', 'damage')),
    {
      '@yipe/dice': () => {
        clearParserCache();
        pmfCache.clear();
        return parse('100d6');
      },
    },
    5,
  ),
];
