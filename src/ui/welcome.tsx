import { Button, Hint, Stack } from './kit/parts';
import { pick } from './muster/picked';
import { page } from './page';
import { Samples } from './samples';

export const Welcome = () => (
  <Stack>
    <h3>No battle in this file yet</h3>
    <p>
      A sample adds a starter bestiary and two armies ready to roll. Your own tabs stay as they are.
    </p>
    <Samples />
    <Hint>Already have a bestiary in this file?</Hint>
    <Button onClick={() => page.go('Muster')}>Muster from my own bestiary</Button>
    <Button
      onClick={() => {
        pick('list');
        page.go('Muster');
      }}
    >
      Use an army list
    </Button>
  </Stack>
);
