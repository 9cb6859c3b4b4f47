import type { Battle } from '../../core/battle';
import type { EditionName } from '../../core/creature';
import { isProblem, type Problem } from '../../core/problem';
import type { Mustered } from '../../editions/edition-ui';
import { Notice } from '../kit/parts';
import { Enlist, Enlisted } from './enlist';
import { SideField } from './side-field';
import { StatBlockPreview } from './stat-block';

/** The foot of a muster form: the side, then the buttons and preview, or what is still wrong. */
export function Recruit(props: {
  readonly rules: EditionName;
  readonly mustered: Mustered<Battle> | Problem;
}) {
  const { rules, mustered } = props;
  return (
    <>
      <SideField />
      {isProblem(mustered) ? (
        <>
          <Enlisted />
          <Notice tone="warning">{mustered.problem}</Notice>
        </>
      ) : (
        <>
          <Enlist rules={rules} mustered={[mustered]} />
          {mustered.block && <StatBlockPreview block={mustered.block} />}
        </>
      )}
    </>
  );
}
