import { useRef } from 'preact/hooks';
import { view } from '../../battle/store';
import { Button, Row } from '../../kit/parts';
import { TaskProblem, useTask } from '../../kit/task';
import { choosePicture } from '../picture';

export function PictureField() {
  const [task, input, shown] = [useTask(), useRef<HTMLInputElement>(null), view.value];
  if (!shown) return null;
  const choose = (file: File | null) => void task.run(choosePicture(shown.sheetId, file));
  return (
    <>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) choose(file);
          // Else the same file could not be chosen again.
          currentTarget.value = '';
        }}
      />
      <Row>
        <Button
          grow
          title="Stretch a picture from your disk under the grid"
          disabled={task.busy}
          onClick={() => input.current?.click()}
        >
          Picture…
        </Button>
        {shown.picture !== null && (
          <Button
            look="quiet"
            label="Remove the picture"
            disabled={task.busy}
            onClick={() => choose(null)}
          >
            Remove
          </Button>
        )}
      </Row>
      <TaskProblem task={task} />
    </>
  );
}
