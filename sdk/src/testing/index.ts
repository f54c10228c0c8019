/** For a plugin's tests, with any test runner. It needs no app, no window and no real time. */

export { Rehearsal } from './rehearsal';
