import { defineDevice } from '@sequoia/sdk/device';
import main from './main';

// A device entry runs in a worker of its own, and may use Node's modules. This one only tells the director.
export default defineDevice(main, (builder, { caller, cues }) => {
  builder.registerDriver(caller, ({ log }) => ({
    // Called at the cue's instant, and only while outputs are armed.
    fire(cue) {
      const called = cue.as(cues);
      if (called) log(called.data.message);
    },
  }));
});
