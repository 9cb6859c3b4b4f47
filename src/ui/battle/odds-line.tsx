import { useEffect, useState } from 'preact/hooks';
import { makeOdds, type Odds } from '../../core/odds';
import type { Command } from '../../engine/command';
import { oddsOf } from '../edition-page';
import { checkCommands } from './check';
import { battle } from './store';

export function OddsLine({ command }: { readonly command: Command }) {
  const now = battle.value;
  const [odds, setOdds] = useState<Odds>([]);
  // Worked out after the paint, so that it never delays a result or a keystroke.
  useEffect(() => {
    setOdds(now && !checkCommands(now.rules, [command]) ? oddsOf(now, command) : []);
  }, [now, command]);
  return (
    <div class="odds hint">
      {odds.map((target) => (
        <p key={target.id + target.name}>
          {odds.length > 1 && `${target.name}: `}
          {makeOdds(target)}
        </p>
      ))}
    </div>
  );
}
