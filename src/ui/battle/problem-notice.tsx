import type { ComponentChildren } from 'preact';
import type { Problem } from '../../core/problem';
import { Button, Notice, Row } from '../kit/parts';
import { ask } from '../server';
import { view } from './store';

/** A problem in the battle tab, with a button that goes to its cell. */
export function ProblemNotice(props: {
  readonly problem: Problem;
  readonly tone: 'warning' | 'error';
  readonly details?: readonly Problem[];
  /** More buttons. */
  readonly children?: ComponentChildren;
}) {
  const { problem, cell } = props.problem;
  const sheetId = view.value?.sheetId;
  const linked = cell !== undefined && sheetId !== undefined;
  return (
    <Notice tone={props.tone}>
      <p>{problem}</p>
      {props.details?.map((detail) => (
        <p key={detail.problem}>{detail.problem}</p>
      ))}
      {(linked || props.children) && (
        <Row wrap>
          {linked && (
            <Button onClick={() => ask('showCell', { sheetId, cell })}>Go to {cell}</Button>
          )}
          {props.children}
        </Row>
      )}
    </Notice>
  );
}
